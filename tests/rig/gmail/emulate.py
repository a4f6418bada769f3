"""Vercel's `emulate`, an independent imitation of Gmail, behind the stand-in's front.

The front adds only what it lacks: batches, getProfile, and ids that are hexadecimal like Gmail's.
"""

import json
import re
import subprocess
from contextlib import contextmanager

import requests

from tests.rig.gmail.user import User
from tests.rig.letters import ME
from tests.rig.network import HOST

PACKAGE = "emulate@0.12.2"  # later major versions are an unrelated package
_SCRIPT = f"""
import {{ createEmulator }} from 'emulate'
const seed = {{ tokens: {{ rig: {{ login: '{ME}' }} }}, google: {{ users: [{{ email: '{ME}' }}] }} }}
console.log((await createEmulator({{ service: 'google', hostname: '{HOST}', port: 0, seed }})).url)
process.stdin.on('end', () => process.exit()).resume()
"""


@contextmanager
def emulate(folder):
    install = ["npm", "install", "--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", "--silent", PACKAGE]
    subprocess.run(install, check=True)
    command = ["node", "--input-type=module", "--eval", _SCRIPT]
    with subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        yield process.stdout.readline().strip().replace("localhost", HOST)


class Emulated(User):
    def __init__(self, email, url, upstream):
        super().__init__(email, url)
        self._upstream, self._ids, self._session = upstream, {}, requests.Session()
        self._session.trust_env = False

    def call(self, verb, path, **options):
        """As another client."""
        headers = {"Authorization": "Bearer rig", **options.pop("headers", {})}
        path = path if path.startswith(("gmail/", "upload/")) else f"gmail/v1/users/me/{path}"
        return self._session.request(verb, f"{self._upstream}/{path}", headers=headers, timeout=60, **options)

    def answer(self, token, verb, target, content_type, body):
        if "/profile" in target:
            latest = self.call("GET", "history?startHistoryId=1").json()["historyId"]
            return 200, json.dumps({"emailAddress": self.box.email, "historyId": latest}).encode()
        for theirs, ours in self._ids.items():
            target, body = target.replace(ours, theirs), body.replace(ours.encode(), theirs.encode())
        reply = self.call(verb, target, data=body, headers={"Content-Type": content_type})
        return reply.status_code, re.sub(
            r'(?<=")(?:msg|thr)_[\w-]{16}(?=")', self._hex, reply.content.decode()
        ).encode()

    def _hex(self, found):
        return self._ids.setdefault(found[0], f"{0x18F0000000000000 + len(self._ids):x}")
