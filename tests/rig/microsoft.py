"""A local stand-in for Microsoft's sign-in service, built from its documented protocol."""

import base64
import hashlib
import json
import secrets
import ssl
import threading
import time
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit
from urllib.request import urlopen

from tests.rig.network import HOST

CLIENT_ID = "11111111-2222-3333-4444-555555555555"


class Microsoft:
    authority = introspection_url = ""

    def __init__(self):
        self.reset(None)

    def reset(self, person):
        self.person = person  # who signs in
        self.lifetime = 3600
        self.failure = None  # the token endpoint's next answers: an error, or a function that gives one
        self.grants = []  # the type of each request for a token
        self.asked_scopes = set()
        self.access, self.refresh, self.codes = {}, {}, {}  # live ones
        self.issued = []  # every secret that it handed out

    def accepts(self, user, token, scope):
        person, scopes = self.access.get(token, (None, ""))
        return person == user and scope in scopes

    def browse(self, url):
        """What a browser does once the person has agreed."""
        asked = dict(parse_qsl(urlsplit(url).query))
        assert url.startswith(self.authority) and asked["code_challenge_method"] == "S256"
        form = urlencode({"code": self._new(self.codes, asked), "state": asked["state"]}).encode()
        back = f"http://{HOST}:{urlsplit(asked['redirect_uri']).port}"
        threading.Thread(target=lambda: urlopen(back, form, 60).close(), daemon=True).start()
        return True

    def answer(self, path, form):
        if path == "/introspect":
            person = self.access.get(form["token"], [""])[0]
            return {"active": str(self.accepts(person, form["token"], "IMAP.AccessAsUser")).lower(), "email": person}
        if not path.startswith("/tenant/"):
            return _error("invalid_tenant", "AADSTS90002: Tenant not found.")
        if path.endswith("/openid-configuration"):
            ends = {"authorization": "authorize", "token": "token", "device_authorization": "devicecode"}
            return {f"{name}_endpoint": f"{self.authority}/oauth2/v2.0/{end}" for name, end in ends.items()} | {
                "issuer": f"{self.authority}/v2.0"
            }
        if form["client_id"] != CLIENT_ID:
            return _error("unauthorized_client", "AADSTS700016: Application was not found in the directory.")
        if path.endswith("/devicecode"):
            code, page = self._new(self.codes, form), f"{self.authority}/devicelogin"
            return {"device_code": code, "user_code": "ABCD1234", "verification_uri": page, "interval": 1}
        self.grants.append(form["grant_type"].rpartition(":")[2])
        return (self.failure() if callable(self.failure) else self.failure) or self._token(form)

    def _token(self, form):
        asked = {}
        if form["grant_type"] == "refresh_token":
            person, scopes = self.refresh.get(form["refresh_token"], (None, ""))
            if not person:
                return _error("invalid_grant", "AADSTS50173: The provided grant has expired due to it being revoked.")
            if not set(form["scope"].split()) <= set(scopes.split()):
                return _error("invalid_grant", "AADSTS65001: The user or administrator has not consented.")
        else:
            asked = self.codes.pop(form.get("device_code") or form["code"])
            proof = _base64(hashlib.sha256(form.get("code_verifier", "").encode()).digest())
            assert asked.get("code_challenge", proof) == proof
            person, scopes = self.person, asked["scope"]
            self.asked_scopes = set(scopes.split())
        now = int(time.time())
        claims = {"iss": f"{self.authority}/v2.0", "aud": CLIENT_ID, "sub": "s", "iat": now, "exp": now + 3600}
        claims |= {"preferred_username": person.upper(), "nonce": asked.get("nonce")}
        return {
            "token_type": "Bearer",
            "scope": scopes,
            "expires_in": self.lifetime,
            "access_token": self._new(self.access, (person, scopes)),
            "refresh_token": self._new(self.refresh, (person, scopes)),
            "id_token": f"e30.{_base64(json.dumps(claims).encode())}.",
        }

    def _new(self, kind, value):
        self.issued.append(secret := secrets.token_urlsafe(1100))  # as long as real ones
        kind[secret] = value
        return secret


def _base64(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _error(name, description):
    return {"error": name, "error_description": f"{description}\r\nTrace ID: 0"}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()))
        answer = self.server.service.answer(urlsplit(self.path).path, form)
        body = json.dumps(answer).encode()
        self.send_response(400 if "error" in answer else 200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST

    def log_message(self, *arguments):
        pass


@contextmanager
def microsoft(root):
    """HTTPS for clients, and plain HTTP for Dovecot to ask about tokens."""
    service, context = Microsoft(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(root / "server.pem")
    with ExitStack() as stack:
        public, private = (stack.enter_context(ThreadingHTTPServer((HOST, 0), _Handler)) for _ in range(2))
        public.socket = context.wrap_socket(public.socket, server_side=True)
        for server in (public, private):
            server.service, server.handle_error = service, lambda *_: None  # clients that gave up
            threading.Thread(target=server.serve_forever, args=[0.1], daemon=True).start()
            stack.callback(server.shutdown)
        service.authority = f"https://{HOST}:{public.server_port}/tenant"
        service.introspection_url = f"http://{HOST}:{private.server_port}/introspect"
        yield service


def dovecot_config(root, service):
    """Config lines that make Dovecot take this service's tokens."""
    (root / "oauth2.conf").write_text(
        f"introspection_mode = post\nintrospection_url = {service.introspection_url}\nforce_introspection = yes\n"
        "username_attribute = email\nactive_attribute = active\nactive_value = true\n"
    )
    passdb = f"passdb {{\n driver = oauth2\n mechanisms = xoauth2\n args = {root}/oauth2.conf\n}}"
    return f"auth_mechanisms = plain xoauth2\n{passdb}"
