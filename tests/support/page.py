"""A browser's side of the page's routes, with no browser."""

import json
from dataclasses import dataclass
from itertools import count

from chabudai.playground.gateway import page_request
from chabudai.playground.page_adapter import find_offer

_keys = count()


@dataclass(frozen=True)
class Answer:
    status: int
    headers: dict
    body: str

    @property
    def json(self):
        return json.loads(self.body)


def page_event(method, path, token=None, body=None, query=None, **headers):
    text = body if body is None or isinstance(body, str) else json.dumps(body)
    signed = {"authorization": f"Bearer {token}"} if token else {}
    asked = {name: str(value) for name, value in (query or {}).items()}
    return page_request(method, path, signed | headers, text or "", asked)


def set_up_liff(home):
    """Returns the LIFF app's ID."""
    login = home.line.login
    liff_id = login.liff.register("https://example.com/table")
    liff = {"liff_id": liff_id, "login_channel_id": login.id, "login_channel_secret": login.secret}
    home.settings = home.settings.model_copy(update=liff)
    home.redeploy()
    return liff_id


def ask(home, *request, **how):
    answer = home.webhook(page_event(*request, **how), None)
    return Answer(answer["statusCode"], answer["headers"], answer["body"])


class Page:
    """`link` is an address, or its token."""

    def __init__(self, home, link):
        self.home, self.token = home, link.rpartition("#")[2]

    @classmethod
    def of(cls, member):
        """By the link in their latest hand."""
        return cls(member.family.home, member.pushed.link or member.whispers("てふだ").link)

    def poll(self, seat=None, etag=None, **query):
        known = {"if-none-match": etag} if etag else {}
        query |= {} if seat is None else {"seat": seat}
        return ask(self.home, "GET", "/table/state", self.token, query=query, **known)

    def state(self, seat=None):
        answer = self.poll(seat)
        assert answer.status == 200, answer
        return answer.json

    def post(self, offer, step, key=None, **more):
        body = {"key": key or f"key-{next(_keys):08}", "step": step, "offer": offer, **more}
        return ask(self.home, "POST", "/table/act", self.token, body)

    def takes(self, kind, seat=None, can_tell=False, **filled_in):
        """The first offer of this kind, which must be taken."""
        state = self.state(seat)
        offer = find_offer(state["offers"], kind)
        answer = self.post(offer | filled_in, state["step"], can_tell=can_tell)
        assert answer.status == 200, answer
        return answer.json

    def kinds(self, seat=None):
        return {offer["kind"] for offer in self.state(seat)["offers"]}

    def child_link(self, seat):
        return ask(self.home, "GET", "/table/child-link", self.token, query={"seat": seat})


def filled_in(offer, rng, word="りんご"):
    if "text" in offer:
        return offer | {"text": word}
    return offer | {"choice": rng.choice(offer["choices"])} if offer.get("choices") else offer
