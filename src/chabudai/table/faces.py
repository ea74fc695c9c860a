"""The picture by which each person is known, so that a child finds their own without reading.

Everyone whom a table knows has one, and it goes when the table no longer knows them.
"""

from dataclasses import replace
from hashlib import blake2s

from chabudai.games.base import Refused
from chabudai.table.grants import child_of
from chabudai.table.model import Member, Player, Table
from chabudai.table.reasons import Reason

FACES = tuple("🐨🐧🐸🐯🐳🐙🐮🐭🐴🐢🐞🐠🌻🌸🍓🍙🍄🌈🚗🚂🚀👑🎀🎈")
"""In the order that they are given out. All are of Unicode 6.0, and none names a tile in Kazuate."""
COMPUTER, NOBODY = "🤖", "👤"

Person = tuple[str, str | None]
"""A user, and for one of their children that child's name."""


def face_of(table: Table, user_id: str | None, child_name: str | None = None) -> str:
    return dict(table.faces).get(_key(user_id, child_name), NOBODY)


def of_player(table: Table, player: Player) -> str:
    return COMPUTER if player.level else face_of(table, player.user_id, child_of(player))


def of_member(table: Table, member: Member) -> str:
    return face_of(table, *_person(member))


def free(table: Table) -> tuple[str, ...]:
    taken = {face for _, face in table.faces}
    return tuple(face for face in FACES if face not in taken)


def everyone(table: Table) -> list[Person]:
    """Those who have a seat come first."""
    named = ((user_id, None) for user_id, _ in table.nicknames)
    linked = ((grant.user_id, grant.child) for grant in table.grants)
    answering = (person.author.who for person in (table.today.people if table.today else ()))
    members = map(_person, table.album.members)
    return list(dict.fromkeys([*_seated(table), *named, *linked, *answering, *members]))


def for_everyone(table: Table) -> Table:
    """If there are too few, those who have not played for longest go without."""
    seated, known = ([_key(*person) for person in people] for people in (_seated(table), everyone(table)))
    held = {key: face for key, face in table.faces if key in known}
    keys = list(dict.fromkeys([*seated, *held, *known]))[: len(FACES)]
    taken = {held.get(key) for key in keys}
    spare = (face for face in FACES if face not in taken)
    faces = tuple((key, held.get(key) or next(spare)) for key in keys)
    return table if faces == table.faces else replace(table, faces=faces)


def swap(table: Table, old: str, new: str) -> Table:
    if new not in (old, *free(table)):
        raise Refused(Reason.FACE_TAKEN)
    return replace(table, faces=tuple((key, new if face == old else face) for key, face in table.faces))


def follow_child(table: Table, user_id: str, old_name: str, name: str) -> Table:
    """A child goes by their name, so their face and their place in the album follow it."""
    faces, members = dict(table.faces), table.album.members
    if (user_id, name) not in map(_person, members):
        members = tuple(replace(m, name=name) if _person(m) == (user_id, old_name) else m for m in members)
    if face := faces.pop(_key(user_id, old_name), None):
        faces[_key(user_id, name)] = face
    return replace(table, faces=tuple(faces.items()), album=replace(table.album, members=members))


def _seated(table: Table) -> list[Person]:
    return [(player.user_id, child_of(player)) for player in table.players if player.user_id]


def _person(member: Member) -> Person:
    return member.user_id, member.name if member.child else None


def _key(user_id: str | None, child_name: str | None) -> str:
    """Shorter than an ID and a name, since the item is read at every poll."""
    return blake2s(ascii((user_id, child_name)).encode(), digest_size=4).hexdigest()
