"""A link's token: one table and one grant, sealed with a key that only the channel secret gives.

The sealing is SIV: the tag is an HMAC of the text, and seeds the stream that hides it. So a token is the same
each time, shows no ID, and cannot be made by someone who can only read the stored tables.
"""

import hashlib
import hmac
from base64 import urlsafe_b64decode, urlsafe_b64encode

from chabudai.table import grants
from chabudai.table.model import Table

TAG_BYTES = 16
LONGEST_TOKEN = 200


class Links:
    def __init__(self, secret: str) -> None:
        self._has_secret = bool(secret)
        self._tag_key, self._stream_key = (
            hmac.digest(secret.encode(), purpose, "sha256") for purpose in (b"link tag", b"link stream")
        )

    def token(self, table: Table, user_id: str | None, child: str | None = None) -> str | None:
        grant = grants.held_by(table, user_id, child)
        return self._seal(f"{table.id} {grant.id}") if grant and self._has_secret else None

    def url(self, table: Table, user_id: str | None, child: str | None = None, query: str = "") -> str | None:
        token = self.token(table, user_id, child)
        return f"{table.public_url}/table{query}#{token}" if token and table.public_url else None

    def handle(self, table_id: str) -> str:
        """It names a table and grants nothing, so the group may see it."""
        return self._seal(f"{table_id} ")

    def open(self, token: str) -> tuple[str, str] | None:
        """The table's ID and the grant's, which is empty in a handle. None unless it was sealed here."""
        if not (self._has_secret and token.isascii() and len(token) <= LONGEST_TOKEN):
            return None
        try:
            sealed = urlsafe_b64decode(token + "==")
            text = self._masked(sealed[TAG_BYTES:], sealed[:TAG_BYTES]).decode()
        except ValueError:
            return None
        if not hmac.compare_digest(self._seal(text), token):
            return None
        table_id, _, grant_id = text.rpartition(" ")
        return table_id, grant_id

    def _seal(self, text: str) -> str:
        tag = hmac.digest(self._tag_key, text.encode(), "sha256")[:TAG_BYTES]
        return urlsafe_b64encode(tag + self._masked(text.encode(), tag)).decode().rstrip("=")

    def _masked(self, data: bytes, tag: bytes) -> bytes:
        stream = hashlib.shake_256(self._stream_key + tag).digest(len(data))
        return bytes(one ^ other for one, other in zip(data, stream, strict=True))
