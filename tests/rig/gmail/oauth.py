"""Google's consent page and token endpoint."""

import base64
import hashlib
import secrets
from urllib.parse import urlencode

CLIENT = {"client_id": "1234.apps.googleusercontent.com", "client_secret": "GOCSPX-stand-in"}
SCOPE = "https://www.googleapis.com/auth/gmail."


class OAuth:
    def __init__(self):
        self.access, self.refresh, self._codes = {}, {}, {}  # scopes by token
        self.asked = []  # the parameters of each visit to the consent page
        self.unticked, self.denies, self.testing = set(), False, False

    def grant(self, scopes):
        self.refresh[token := f"1//{secrets.token_urlsafe(75)}"] = set(scopes)
        return token

    def issue(self, scopes):
        self.access[token := f"ya29.{secrets.token_urlsafe(160)}"] = set(scopes)
        return token

    def revoke(self):
        self.access.clear()
        self.refresh.clear()

    def consent(self, query):
        """Where the browser is sent back to."""
        self.asked.append(query)
        assert query["client_id"] == CLIENT["client_id"] and query["code_challenge_method"] == "S256"
        self._codes[code := secrets.token_urlsafe()] = query
        answer = {"error": "access_denied"} if self.denies else {"code": code}
        return f"{query['redirect_uri']}?{urlencode(answer | {'state': query['state']})}"

    def token(self, form):
        if any(form.get(name) != value for name, value in CLIENT.items()):
            return 401, {"error": "invalid_client"}
        reply = {"expires_in": 3599, "token_type": "Bearer"}
        if form["grant_type"] == "refresh_token":
            scopes = self.refresh.get(form["refresh_token"])
        else:
            asked = self._codes.pop(form["code"])
            challenge = base64.urlsafe_b64encode(hashlib.sha256(form["code_verifier"].encode()).digest())
            assert (asked["code_challenge"], asked["redirect_uri"]) == (challenge.decode()[:-1], form["redirect_uri"])
            scopes = set(asked["scope"].split()) - self.unticked
            reply |= {"refresh_token": self.grant(scopes)} if asked.get("access_type") == "offline" else {}
            reply |= {"refresh_token_expires_in": 604799} if self.testing else {}
        if scopes is None:
            return 400, {"error": "invalid_grant", "error_description": "Token has been expired or revoked."}
        return 200, reply | {"access_token": self.issue(scopes), "scope": " ".join(sorted(scopes))}
