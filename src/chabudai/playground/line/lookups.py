"""The endpoints that tell the bot about people, groups and itself."""

import re

from chabudai.playground.line.quota import Quota
from chabudai.playground.line.wire import Absent, ApiError, Json, Request
from chabudai.playground.line.world import Chat, Friendship, Person, World

_USER_ID = re.compile("U[0-9a-f]{32}")


class Lookups:
    def __init__(self, world: World, quota: Quota) -> None:
        self._world = world
        self._quota = quota

    def profile(self, request: Request, user_id: str) -> Json:
        person = self._person(user_id)
        unknown = person.friendship is Friendship.NON_FRIEND and person.wrote_to_bot_at is None
        if unknown or person.friendship is Friendship.BLOCKED or not person.consents:
            raise Absent
        return {"displayName": person.name, "userId": person.id, "language": "ja"}

    def member(self, request: Request, kind: str, chat_id: str, user_id: str) -> Json:
        person = self._person(user_id)
        if person not in self._chat(kind, chat_id).members:
            raise Absent
        return {"displayName": person.name, "userId": person.id}

    def member_count(self, request: Request, kind: str, chat_id: str) -> Json:
        return {"count": len(self._chat(kind, chat_id).members)}

    def member_ids(self, request: Request) -> Json:
        raise ApiError(403, "Access to this API is not available for your account")

    def group_summary(self, request: Request, chat_id: str) -> Json:
        return {"groupId": chat_id, "groupName": self._chat("group", chat_id).name}

    def leave(self, request: Request, kind: str, chat_id: str) -> Json:
        chat = self._chat(kind, chat_id)
        chat.has_bot = False
        self._world.post(chat, "notice", {"type": "left"})
        return {}

    def quota(self, request: Request) -> Json:
        limit = self._quota.limit
        return {"type": "none"} if limit is None else {"type": "limited", "value": limit}

    def consumption(self, request: Request) -> Json:
        return {"totalUsage": self._quota.used}

    def bot_info(self, request: Request) -> Json:
        bot = self._world.bot
        return {
            "userId": bot.user_id,
            "basicId": bot.basic_id,
            "displayName": bot.name,
            "chatMode": "bot",
            "markAsReadMode": "auto",
        }

    def _person(self, user_id: str) -> Person:
        if not _USER_ID.fullmatch(user_id):
            raise ApiError(400, "The value for the 'userId' parameter is invalid")
        if user_id not in self._world.people:
            raise Absent
        return self._world.people[user_id]

    def _chat(self, kind: str, chat_id: str) -> Chat:
        chat = self._world.chats.get(chat_id)
        if chat is None or chat.kind != kind or not chat.has_bot:
            raise Absent
        return chat
