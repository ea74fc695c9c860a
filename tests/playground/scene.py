"""A stand-in LINE with a small family in it, and a way to call it as a bot would."""

from chabudai.playground.clock import Clock
from chabudai.playground.line import InProcessHttp, StandInLine

HELLO = {"type": "text", "text": "こんにちは"}


def box(*contents, layout="vertical", **properties):
    return {"type": "box", "layout": layout, "contents": list(contents), **properties}


def label(text="あ", **properties):
    return {"type": "text", "text": text, **properties}


def button(**action):
    return {"type": "button", "action": {"label": "おす", **action}}


def bubble(*contents, **properties):
    return {"type": "bubble", "body": box(*contents), **properties}


def flex(container, alt="カード"):
    return {"type": "flex", "altText": alt, "contents": container}


def card(*contents, **properties):
    return flex(bubble(*contents, **properties))


def carousel(*bubbles):
    return flex({"type": "carousel", "contents": list(bubbles)})


def mentioning(user_id, text="{who}"):
    mention = {"type": "mention", "mentionee": {"type": "user", "userId": user_id}}
    return {"type": "textV2", "text": text, "substitution": {"who": mention}}


def call(line, method, path, json=None, *, body=None, headers=None):
    headers = {"Authorization": f"Bearer {line.access_token}", **(headers or {})}
    return InProcessHttp(line).request(method, f"http://127.0.0.1/v2/bot/{path}", body, headers, json)


class Scene:
    def __init__(self, seed=1):
        self.clock = Clock(frozen_at=1_800_000_000)
        self.line = StandInLine(now=self.clock, seed=seed)
        self.events = self.line.events
        self.mama = self.line.world.add_person("ママ")
        self.papa = self.line.world.add_person("パパ")
        self.non_friend = self.line.world.add_person("おじさん", friend=False)
        self.group = self.line.world.add_group("かぞく", [self.mama, self.papa, self.non_friend])

    def call(self, *args, **kwargs):
        return call(self.line, *args, **kwargs)

    def token(self):
        return self.events.text(self.mama, self.group, "ようす")["replyToken"]

    def reply(self, token, *messages, headers=None, **more):
        request = {"replyToken": token, "messages": list(messages or [HELLO]), **more}
        return self.call("POST", "message/reply", request, headers=headers)

    def push(self, to, *messages, key=None):
        request = {"to": to.id, "messages": list(messages or [HELLO])}
        return self.call("POST", "message/push", request, headers={"X-Line-Retry-Key": key} if key else None)
