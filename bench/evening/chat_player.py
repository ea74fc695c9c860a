"""Someone who plays in the chats alone, and how often they change from one chat to the other."""

from typing import Any

from chabudai.playground.line import Chat, Json, actions_in
from tests.support.chat_adapter import ChatAdapter
from tests.support.family import Member


class ChatPlayer(ChatAdapter):
    def __init__(self, member: Member) -> None:
        super().__init__(member)
        self.open_chat, self.chat_changes, self._read_up_to = self.chat, 0, 0

    def say(self, text: str, chat: Chat) -> Any:
        return super().say(text, self._open(chat))

    def tap(self, action: Json, chat: Chat | None = None, typing: str = "") -> Any:
        if action["type"] != "uri":  # A link into the other chat is counted when they say something there.
            self._open(chat or self.chat)
        return super().tap(action, chat, typing)

    def pick_up_hand(self) -> None:
        self._open(self.own_chat)
        if not self.member.pushed:
            self.say("てふだ", self.own_chat)

    def pass_on_news(self) -> bool:
        """Called by a push, they open it and tap its button that tells the group."""
        pushes = [entry for entry in self.own_chat.transcript[self._read_up_to :] if entry.via == "push"]
        self._read_up_to = len(self.own_chat.transcript)
        if not any("/R/share" in a.get("uri", "") for push in pushes for a in actions_in(push.message)):
            return False
        self._open(self.own_chat)
        self.say("ようす", self.chat)
        return True

    def cheer(self) -> None:
        """Only the page has stamps."""

    def see_result(self) -> None:
        self._open(self.chat)

    def _open(self, chat: Chat) -> Chat:
        self.chat_changes += chat is not self.open_chat
        self.open_chat = chat
        return chat
