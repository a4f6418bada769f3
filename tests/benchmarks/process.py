"""A contestant in a process of its own, spoken to in lines of JSON."""

import json
import os
import re
import subprocess
from pathlib import Path


class Failed(Exception):
    pass


class Process:
    def __init__(self, command, env):
        self._process = subprocess.Popen(
            [str(word) for word in command],
            env={"PATH": os.environ["PATH"], "PYTHON_KEYRING_BACKEND": "keyring.backends.null.Keyring", **env},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )

    def tell(self, value):
        self._process.stdin.write(json.dumps(value).encode() + b"\n")
        self._process.stdin.flush()

    def hear(self):
        if not (line := self._process.stdout.readline()):
            raise Failed("the process ended")
        return json.loads(line)

    def peak_megabytes(self):
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1024

    def close(self):
        self._process.kill()
        self._process.communicate()


class McpProcess(Process):
    """A bare MCP client, so that the client's own time is next to nothing."""

    def request(self, method, params):
        self.tell({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
        while "id" not in (answer := self.hear()):
            pass
        if "error" in answer:
            raise Failed(answer["error"])
        return answer["result"]

    def list_tools(self):
        client = {"name": "benchmark", "version": "1"}
        self.request("initialize", {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client})
        self.tell({"jsonrpc": "2.0", "method": "notifications/initialized"})
        return self.request("tools/list", {})["tools"]

    def call(self, tool, **arguments):
        """The JSON value of each text block."""
        result = self.request("tools/call", {"name": tool, "arguments": arguments})
        texts = [block["text"] for block in result["content"]]
        self.last_bytes = sum(len(text.encode()) for text in texts)
        if result.get("isError") or (texts and texts[0].startswith("Error")):
            raise Failed(texts[0][:200])
        return [json.loads(text) if text[:1] in "[{" else text for text in texts]
