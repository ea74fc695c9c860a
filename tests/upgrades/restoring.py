"""Putting a fixture's people, group and items into a family that has none."""

from chabudai.playground.line import Chat, Friendship, Person
from tests.support.family import Member


def restore(family, fixture):
    clock = family.home.clock
    clock.advance(fixture.get("now", clock()) - clock() + 60)
    world = family.line.world
    for user_id, name in fixture["people"].items():
        person = world.people[user_id] = Person(user_id, name, Friendship.FRIEND)
        world.chats[user_id] = person.chat
        family.members.append(Member(family, person))
    family.mama = family.members[0]
    family.group = Chat(fixture["group"], "group", "かぞく", [*world.people.values()])
    world.chats[family.group.id] = family.group
    for item in fixture["items"]:
        family.home.dynamodb.put_item(TableName="games", Item=item)
