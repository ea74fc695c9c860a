"""A family, their LINE and the real handlers. Everything that they do goes through the signed webhook."""

import json
from dataclasses import dataclass
from random import Random

from chabudai.app.games import HOSTED
from chabudai.app.settings import Settings
from chabudai.app.wiring import build_bot
from chabudai.handlers import reminder, webhook
from chabudai.playground.clock import HOUR, Clock
from chabudai.playground.line import InProcessHttp, StandInLine, actions_in, tap, texts_in
from chabudai.playground.memory_dynamodb import MemoryDynamoDB
from chabudai.playground.peek import nobodys_request, stored_table
from chabudai.service.tables import TABLES

NAMES = ("ママ", "パパ", "ばあば", "じいじ", "はな", "けん")
NOON_IN_TOKYO = 1_798_772_400


@dataclass
class Heard:
    """The bot's messages in one chat. It is false when the bot kept silent."""

    messages: list

    def __bool__(self):
        return bool(self.messages)

    def __contains__(self, words):
        """Spaces aside, since cards choose where their lines break."""
        return "".join(words.split()) in "".join(self.text.split())

    def __repr__(self):
        return f"Heard({self.text!r})"

    @property
    def text(self):
        return "\n".join(text for message in self.messages for text in texts_in(message))

    @property
    def actions(self):
        return [action for message in self.messages for action in actions_in(message)]

    @property
    def link(self):
        """The address of the table's page that these messages give, if any."""
        return next((action["uri"] for action in self.actions if "/table#" in action.get("uri", "")), None)

    @property
    def is_one_sentence(self):
        return [message["type"] for message in self.messages] == ["text"]

    def button(self, words):
        """The last button with these words in its label, or else in what it sends."""
        for field in ("label", "text", "data"):
            if found := [action for action in self.actions if words in action.get(field, "")]:
                return found[-1]
        raise AssertionError(f"No button for {words!r} among {self.actions}")


class Member:
    """One person in one group."""

    def __init__(self, family, person):
        self.family, self.person = family, person
        self.name, self.id = person.name, person.id

    def __repr__(self):
        return self.name

    def says(self, *parts):
        return self._sends(self.family.group, parts)

    def plays(self, move):
        """Types a move, and says yes if asked whether it is for the next seat of this phone."""
        heard = self.says(move)
        is_asked = [action.get("text", "").rpartition(" #")[0] for action in heard.actions] == [move]
        return self.taps(heard.actions[0]) if is_asked else heard

    def whispers(self, *parts):
        return self._sends(self.person.chat, parts)

    def taps(self, button, privately=False):
        """`button` is an action, or words on a button of the latest messages that have any."""
        chat = self.person.chat if privately else self.family.group
        action = self.family.latest_buttons(chat).button(button) if isinstance(button, str) else button
        return self.family.hears(chat, *tap(self.family.line.events, self.person, chat, action).events)

    def unsends(self, message_id, privately=False):
        chat = self.person.chat if privately else self.family.group
        return self.family.hears(chat, self.family.line.events.unsend(self.person, chat, message_id))

    @property
    def pushed(self):
        return Heard([entry.message for entry in self.person.chat.transcript if entry.via == "push"])

    def _sends(self, chat, parts):
        event = self.family.line.events.text(self.person, chat, *parts)
        self.last_message_id = event["message"]["id"]
        return self.family.hears(chat, event)


class CountedCalls:
    def __init__(self, client):
        self.client, self.calls = client, []

    def __getattr__(self, operation):
        def call(**parameters):
            self.calls.append(operation)
            return getattr(self.client, operation)(**parameters)

        return call


class Home:
    """One deployment of the bot. `wrap_http` and `wrap_dynamodb` put a test's faults in its way."""

    def __init__(
        self,
        seed=0,
        dynamodb=None,
        table_name="games",
        wrap_http=None,
        wrap_dynamodb=None,
        games=HOSTED,
        **settings,
    ):
        self.games = games
        self.clock = Clock(frozen_at=NOON_IN_TOKYO)
        self.stopwatch = Clock(frozen_at=0)
        self.line = StandInLine(now=self.clock, seed=seed)
        self.dynamodb = dynamodb or MemoryDynamoDB()
        self.counted = CountedCalls(wrap_dynamodb(self.dynamodb) if wrap_dynamodb else self.dynamodb)
        self.http = wrap_http(InProcessHttp(self.line)) if wrap_http else InProcessHttp(self.line)
        self.settings = Settings(
            table_name=table_name,
            channel_secret=self.line.channel_secret,
            access_token=self.line.access_token,
            line_api_url="http://127.0.0.1",
            **settings,
        )
        self.bot = self._bot(self.counted)
        self._onlooker = self._bot(self.dynamodb)
        self.webhook = webhook.make_handler(lambda: self.bot)
        self.reminder = reminder.make_handler(lambda: self.bot)

    def _bot(self, dynamodb, settings=None, **swapped):
        usual = {"now": self.clock, "stopwatch": self.stopwatch, "sleep": self.stopwatch.advance}
        usual |= {"rng_for": Random, "dynamodb": dynamodb, "http": self.http, "games": self.games}
        return build_bot(settings or self.settings, **usual | swapped)

    def redeploy(self, rng_for=Random, http=None, **settings):
        """A new container, with other chance, another way to LINE or other settings."""
        changed = self.settings.model_copy(update=settings)
        self.bot = self._bot(self.counted, changed, rng_for=rng_for, http=http or self.http)

    def deliver(self, *events, **how):
        """One webhook request. Returns its status."""
        return self.webhook(self.line.webhook_request(events, **how), None)["statusCode"]

    def pass_hours(self, hours):
        for _ in range(hours):
            self.clock.advance(HOUR)
            self.reminder({}, None)

    def table(self, table_id):
        """A look behind the scenes, which no call count and no fault sees."""
        return stored_table(self._onlooker.service, table_id)

    def store(self, table):
        """Saves over whatever is there, as unseen as that look."""
        request = nobodys_request(self._onlooker.service)
        TABLES.save(request, TABLES.load(request, table.id), table)

    def stored(self):
        """Every item, as one text."""
        items = self.dynamodb.scan(TableName=self.settings.table_name)["Items"]
        return json.dumps(sorted(items, key=lambda item: item["pk"]["S"]), ensure_ascii=False)

    def stored_but_for_refusals(self):
        """A refusal leaves its request's key with the table, and must leave nothing else."""
        items = json.loads(self.stored())
        for item in (item for item in items if item["pk"]["S"].startswith("table#")):
            table = json.loads(item["body"]["S"])
            seen = (entry for entries, _ in table["histories"].values() for entry in entries)
            taken = [entry for entry in seen if entry[2] == "applied"]
            item |= {"body": table | {"histories": taken}, "revision": None}
        return items


class Family:
    """One group. `people` are display names, or members of another family of the same `home`."""

    def __init__(self, people=NAMES[:3], home=None, room=False, **options):
        self.home = home or Home(**options)
        self.line = self.home.line
        world = self.line.world
        persons = [world.add_person(who) if isinstance(who, str) else who.person for who in people]
        self.group = world.add_room(persons) if room else world.add_group("かぞく", persons)
        self.members = [Member(self, person) for person in persons]
        self.mama, self.papa, self.grandma = [*self.members, None, None, None][:3]

    def newcomer(self, name, **how):
        person = self.line.world.add_person(name, **how)
        self.hears(self.group, self.line.events.member_joined(self.group, person))
        self.members.append(Member(self, person))
        return self.members[-1]

    def hears(self, chat, *events):
        """Deliver events. LINE must accept all that the bot sends, short of a push beyond the quota."""
        since, refusals = len(chat.transcript), len(self.line.refusals)
        assert self.home.deliver(*events) == 200
        assert [call for call in self.line.refusals[refusals:] if call.status != 429] == []
        return Heard(chat.bot_messages(since))

    def latest_buttons(self, chat=None):
        """The bot's last run of messages in a chat that had any button."""
        run = []
        for entry in reversed((chat or self.group).transcript):
            if entry.from_bot:
                run.insert(0, entry.message)
            elif Heard(run).actions:
                break
            else:
                run = []
        return Heard(run)

    def gather(self, game, members=None):
        first, *others = members or self.members
        heard = first.says(game)
        for member in others:
            heard = member.says("さんか")
        return heard

    def start(self, game, *commands, members=None):
        """Everyone joins, the opener says each of `commands`, and the game is dealt."""
        self.gather(game, members)
        for command in commands:
            self.mama.says(command)
        return self.mama.says("スタート")

    @property
    def table(self):
        return self.home.table(self.group.id)

    @property
    def state(self):
        return self.table.match.state

    def view(self, seat=None):
        return self.home.bot.service.games.view(self.table, seat)

    def awaited(self):
        """The seats that the game waits for. None once it is over."""
        waiting = self.home.bot.service.games.waiting(self.table)
        return waiting.seats if waiting else ()

    def member_at(self, seat):
        phone = self.table.players[seat].user_id
        return next(member for member in self.members if member.id == phone)

    def seat_of(self, member):
        return self.table.seats_of(member.id)[0]

    def whose_turn(self):
        return self.member_at(self.awaited()[0])

    def someone_else(self):
        awaited = self.whose_turn()
        return next(member for member in self.members if member is not awaited)
