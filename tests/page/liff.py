"""LINE's side of LIFF, around the real SDK from npm. Every request that the SDK makes ends here."""

import base64
import json
import subprocess
from functools import cache
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlencode, urlsplit

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils

from chabudai.playground.line.wire import ApiError
from tests.page.gateway import ORIGIN, forward
from tests.page.phone import NODE_MODULES

SDK = "https://static.line-scdn.net/liff/edge/2/sdk.js"
IN_LINE = {
    "user_agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Mobile/15E148 Line/14.0.0 LIFF",
    "script": "window._liff = { features: [] };",
}
_KEY = ec.generate_private_key(ec.SECP256R1())


@cache
def sdk():
    """npm has it as modules, and LINE serves it as one script."""
    entry = 'import liff from "@line/liff"; window.liff = liff;'
    bundle = [NODE_MODULES / ".bin/esbuild", "--bundle", "--log-level=error"]
    return subprocess.run(
        bundle, input=entry.encode(), cwd=NODE_MODULES, stdout=subprocess.PIPE, check=True
    ).stdout


class Liff:
    """For one member's phone: in the LINE app if it has a `chat`, and otherwise in an outside browser."""

    def __init__(self, member, liff_id, chat, refusing=(), failed_loads=0):
        self.member, self.liff_id, self.chat = member, liff_id, chat
        self.refusing, self.failed_loads = refusing, failed_loads
        self.login = member.family.line.login
        self.sent, self.sessions, self.unexpected = [], [], []
        self._id_tokens = {}

    def __call__(self, route):
        request = route.request
        address = urlsplit(request.url)
        if request.url == f"{ORIGIN}/table/liff":
            self._sign_in_to_table(route)
        elif request.url.startswith(f"{ORIGIN}/"):
            return False
        elif request.url == SDK and self.failed_loads:
            self.failed_loads -= 1
            route.abort()
        elif request.url == SDK:
            route.fulfill(content_type="text/javascript", body=sdk())
        elif address.netloc == "liff.line.me":
            _redirect(route, self.first_load(request.url))
        elif address.netloc == "access.line.me":
            back = dict(parse_qsl(address.query))["redirect_uri"]
            code = {"code": "code", "liffClientId": self.login.id, "liffRedirectUri": back}
            _redirect(route, f"{back}&{urlencode(code)}")
        else:
            status, json = self._call(address.path.replace(self.liff_id, "APP"), request)
            route.fulfill(status=status, json=json, headers={"access-control-allow-origin": "*"})
        return True

    def first_load(self, link):
        address = self.login.liff.follow(link)[1]
        if self.chat is None:
            return address
        handed = self._tokens() | {"context_token": self._context(), "feature_token": "feature"}
        return f"{address}#{urlencode(handed | {'client_id': self.login.id})}"

    def _call(self, path, request):
        match path:
            case "/liff/v2/apps/APP/contextToken":
                return 200, {"contextToken": self._context()}
            case "/liff/v2/apps/APP/featureToken":
                return 200, {"featureToken": "feature"}
            case "/oauth2/v2.1/token":
                return 200, self._tokens() | {"expires_in": 43200}
            case "/oauth2/v2.1/verify":
                scope = " ".join(self.sessions[-1].scopes)
                return 200, {"client_id": self.login.id, "expires_in": 43200, "scope": scope}
            case "/oauth2/v2.1/certs":
                point = _KEY.public_key().public_numbers()
                where = {"x": _encoded(point.x.to_bytes(32)), "y": _encoded(point.y.to_bytes(32))}
                return 200, {"keys": [{"kty": "EC", "crv": "P-256", "kid": "key", **where}]}
            case "/message/v3/share":
                return self._share(request.post_data_json["messages"][0]["text"])
        # The SDK starts without its own wordings and its legacy extensions, and the page uses neither.
        if path != "/xlt/manifest.json" and "extensions" not in path:
            self.unexpected.append(request.url)
        return 404, {}

    def _share(self, text):
        try:
            self.login.send_message(self.sessions[-1], text)
        except ApiError:
            return 403, {"message": "user doesn't grant required permissions yet"}
        self.sent.append(text)
        return 200, {}

    def _tokens(self):
        """The SDK checks a signature by ES256, so the stand-in's ID token is signed again for it."""
        session = self.login.sign_in(self.member.person, self.liff_id, self.chat, refusing=self.refusing)
        self.sessions.append(session)
        if session.id_token is None:
            return {"access_token": session.access_token}
        id_token = _signed(session.id_token.split(".")[1])
        self._id_tokens[id_token] = session.id_token
        return {"access_token": session.access_token, "id_token": id_token}

    def _sign_in_to_table(self, route):
        request, body = route.request, route.request.post_data_json
        swapped = json.dumps(body | {"id_token": self._id_tokens[body["id_token"]]})
        same = {"url": request.url, "method": request.method, "headers": request.headers}
        answer = forward(self.member.family.home, SimpleNamespace(**same, post_data=swapped))
        route.fulfill(status=answer.status, headers=answer.headers, body=answer.body)

    def _context(self):
        context = {
            "type": "group" if self.chat else "external",
            "liffId": self.liff_id,
            "endpointUrl": f"{ORIGIN}/table",
            "permanentLinkPattern": "concat",
            "scope": self.login.liff.apps[self.liff_id]["scope"],
            "availability": {},
        }
        return _signed(_encoded(json.dumps(context).encode()))


def _redirect(route, address):
    """By a page, since the browser would follow a 302 to the network itself."""
    route.fulfill(content_type="text/html", body=f"<script>location.replace({json.dumps(address)})</script>")


def _signed(payload):
    header = _encoded(json.dumps({"alg": "ES256", "kid": "key"}).encode())
    r, s = utils.decode_dss_signature(_KEY.sign(f"{header}.{payload}".encode(), ec.ECDSA(hashes.SHA256())))
    return f"{header}.{payload}.{_encoded(r.to_bytes(32) + s.to_bytes(32))}"


def _encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")
