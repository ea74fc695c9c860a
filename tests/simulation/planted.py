"""Faults to plant in the bot. Each names its complaint, and an evening that soon draws it."""

from contextlib import suppress
from dataclasses import replace
from uuid import uuid4

from chabudai.chat.handling import pushes, sending, webhook
from chabudai.handlers import webhook as handler
from chabudai.line.api import LineApi, LineError
from chabudai.service import applied, hourly_round, overtaken, person_index, playing, telling, visiting
from chabudai.service.links import Links
from chabudai.storage import migrations
from chabudai.storage.items import Items, Unavailable, key_of
from chabudai.storage.tables import Tables
from chabudai.table import forgetting
from chabudai.web import answers

PLAIN = {"fixture": None, "passphrase": "", "people": 3, "seats": 3, "pushes_used": 0, "forgets_after": None}
PLAIN |= {"unsend": 0, "house_rules": (), "most_turns": 30, "liff": False, "tablet_share": 0}
WORDS = PLAIN | {"game": "おもんぱかる"}
IN_THE_CHATS = WORDS | {"page_shares": (0, 0, 0)}
ON_THE_PAGE = WORDS | {"page_shares": (1, 1, 1)}
MIXED = WORDS | {"page_shares": (1, 0, 1)}
UPGRADE = {"fixture": "omompakaru-turn", "page_shares": (0, 0, 0)}

PLANTED = []


def caught_as(complaint, evening, **changes):
    def listed(plant):
        PLANTED.append((plant, complaint, evening | changes))
        return plant

    return listed


def altering(patch, owner, name, alter):
    """`alter` gets the real result, and then the arguments."""
    real = getattr(owner, name)
    patch.setattr(owner, name, lambda *call, **more: alter(real(*call, **more), *call))


# No move is lost or doubled.


@caught_as("A move was doubled", IN_THE_CHATS, blunder=0.9, duplicate=0.5)
def no_deduplication(patch):
    altering(
        patch, applied, "record_of", lambda found, *_: None if found and found.outcome == "applied" else found
    )


@caught_as("A move was doubled", ON_THE_PAGE, duplicate=1)
def a_pages_key_and_step_are_ignored(patch):
    altering(
        patch, applied, "record_of", lambda record, request, _: None if request.source == "page" else record
    )
    patch.setattr("chabudai.service.dispatch.check_step", lambda table, step: None)


@caught_as("A refused event became a move", IN_THE_CHATS, blunder=0.5)
def refusals_leave_no_record(patch):
    altering(patch, applied, "recorded", lambda table, _, c: c.after if c.after == c.before else table)


@caught_as("A late event became a move", IN_THE_CHATS, delay=0.7)
def lateness_is_ignored(patch):
    altering(
        patch, Tables, "load", lambda found, *_: replace(found, table=replace(found.table, turn_began_at=0))
    )


@caught_as("differs from its fault-free replay", IN_THE_CHATS)
def a_failed_write_counts_as_saved(patch):
    save = Tables.save

    def careless(*call):
        try:
            save(*call)
        except Unavailable:
            return

    patch.setattr(Tables, "save", careless)


@caught_as("differs from its fault-free replay", IN_THE_CHATS)
def reads_do_not_ask_for_consistency(patch):
    patch.setattr(
        Items,
        "get",
        lambda items, key, deadline: items.call("get_item", deadline, Key=key_of(key)).get("Item"),
    )


@caught_as("A fair move was lost", ON_THE_PAGE)
def moves_on_the_page_come_to_nothing(patch):
    altering(patch, playing.match, "play", lambda after, table, *_: table)


@caught_as("A look changed the game", IN_THE_CHATS, night=1)
def a_reminder_takes_the_turn_away(patch):
    def remind(request, stored):
        request.service.tables.save(replace(stored.table, step=99), stored.revision, request.save_by)

    patch.setattr(hourly_round, "_remind", remind)


@caught_as("cannot find their table", IN_THE_CHATS)
def nobody_is_listed(patch):
    patch.setattr(person_index, "add", lambda *call: None)


@caught_as("A move was doubled", UPGRADE)
def the_upgrade_forgets_what_was_applied(patch):
    altering(patch, migrations, "from_format_1", lambda table, _: table | {"applied": [], "forgot_until": 0})


@caught_as("The upgrade lost part of the game", UPGRADE)
def the_upgrade_drops_the_game(patch):
    altering(patch, migrations, "from_format_1", lambda table, _: table | {"activity": None})


# What is owed to LINE and Lambda.


@caught_as("differs from its fault-free replay", IN_THE_CHATS)
def every_failure_is_answered_200(patch):
    altering(patch, handler, "respond", lambda answer, *_: answer | {"statusCode": 200})


@caught_as("answered with 500", IN_THE_CHATS)
def a_failed_reply_is_answered_500(patch):
    def send(context, reply):
        sending.send(context, reply)
        if context.request.log.failures:
            context.request.log.outcome = "failed"

    patch.setattr(webhook, "send", send)


@caught_as("Lambda would have stopped", IN_THE_CHATS)
def deadlines_never_come(patch):
    patch.setattr("chabudai.deadline.Deadline.remaining", lambda deadline: 60)
    patch.setattr("chabudai.storage.items.TRIES", 20)


@caught_as("tripped over itself", IN_THE_CHATS)
def a_push_crashes(patch):
    patch.setattr(LineApi, "push", lambda *call: 1 / 0)


@caught_as("Something was sent of a move not saved", IN_THE_CHATS)
def an_apology_is_pushed_before_the_500(patch):
    def apologise(answer, get_chat, *_):
        if answer["statusCode"] == 500:
            chat = get_chat()
            with suppress(LineError):
                sorry = [{"type": "text", "text": "sorry"}]
                chat.line.push(senders[-1], sorry, str(uuid4()), False, chat.service.deadline(None, 1))
        return answer

    senders = []
    altering(patch, webhook, "read_event", lambda event, _: senders.append(event.sender) or event)
    altering(patch, handler, "respond", apologise)


@caught_as("It failed with no fault in its way", IN_THE_CHATS)
def every_answer_is_500(patch):
    altering(patch, handler, "respond", lambda answer, *_: answer | {"statusCode": 500})
    patch.setattr(webhook, "send", lambda *call: None)
    patch.setattr(Tables, "save", lambda *call: None)


@caught_as("LINE refused a message", IN_THE_CHATS)
def a_reply_is_empty(patch):
    reply = LineApi.reply
    patch.setattr(LineApi, "reply", lambda line, token, messages, *how: reply(line, token, [], *how))


@caught_as("ようす got no answer", IN_THE_CHATS)
def nothing_is_answered(patch):
    patch.setattr(LineApi, "reply", lambda *call: [])


# No secret leaks.


@caught_as("A secret word reached someone else", ON_THE_PAGE)
def the_page_is_sent_every_word(patch):
    def leaking(state, web, visitor, table, *_):
        return state | {"words": [word.text for word in table.match.state.words]}

    altering(patch, answers, "state", leaking)


@caught_as("A link reached someone else", IN_THE_CHATS)
def everyone_gets_the_first_link(patch):
    token = Links.token
    patch.setattr(Links, "token", lambda links, table, *_: token(links, table, table.players[0].user_id))


@caught_as("A link reached someone else", ON_THE_PAGE, liff=True)
def liff_signs_everyone_in_as_the_first(patch):
    def first_link(token, request, handle):
        links, tables = request.service.links, request.service.tables
        table = tables.load(links.open(handle)[0], request.now, request.deadline).table
        return links.token(table, table.grants[0].user_id)

    altering(patch, visiting, "token_for_member", first_link)


@caught_as("What is hidden changes what is sent", ON_THE_PAGE, people=2, tablet_share=1, twin=1)
def a_childs_link_shows_the_parents_hand(patch):
    def with_parents_hand(state, web, visitor, table, *more):
        seats = table.seats_of(visitor.request.actor.user_id)
        return state | {"parent": repr(web.service.games.view(table, seats[0]).hand)}

    altering(patch, answers, "state", with_parents_hand)


@caught_as("What is hidden changes what is sent", ON_THE_PAGE, game="かずあて", twin=1)
def the_page_is_sent_a_digest_of_the_tiles(patch):
    altering(patch, answers, "state", lambda state, _, __, t, *more: state | {"d": hash(t.match.state.hands)})


@caught_as("What is hidden changes what is sent", MIXED, game="かずあて", pause=0.5)
def a_call_holds_a_digest_of_the_tiles(patch):
    def leaking(messages, courier, table, user_id):
        return [*messages, {"type": "text", "text": str(hash(table.match.state.hands))}]

    altering(patch, pushes.PushCourier, "_call", leaking)


@caught_as("The log holds a secret", IN_THE_CHATS)
def the_log_names_the_sender(patch):
    def send(context, reply):
        context.request.log.event_id = context.event.sender
        sending.send(context, reply)

    patch.setattr(webhook, "send", send)


# Nothing erased returns.


@caught_as("Erasing left something", IN_THE_CHATS, unsend=1, delay=0)
def unsending_erases_nothing(patch):
    patch.setattr(forgetting, "erase_typed", lambda table, *call: table)


@caught_as("Something erased", IN_THE_CHATS, unsend=1, delay=0.4)
def an_unsend_leaves_no_digest(patch):
    patch.setattr(overtaken, "is_unsent", lambda *call: False)


@caught_as("Something erased", IN_THE_CHATS, forgets_after=0, most_turns=3)
def forgetting_leaves_no_digest(patch):
    patch.setattr(overtaken, "note_erasure", lambda *call: None)


@caught_as("Erasing left something", IN_THE_CHATS, most_turns=1000)
def a_removed_group_stays_in_the_lists(patch):
    patch.setattr(person_index, "remove", lambda *call: None)


@caught_as("Erasing left something", IN_THE_CHATS, forgets_after=8)
def forgetting_keeps_the_name(patch):
    def named(after, table, *_):
        kept = (replace(now, name=was.name) for was, now in zip(table.players, after.players, strict=False))
        return replace(after, players=tuple(kept))

    altering(patch, forgetting, "forget", named)


@caught_as("Something erased returned", IN_THE_CHATS, forgets_after=8, most_turns=12)
def a_late_event_lists_its_sender_again(patch):
    def send(context, reply):
        request = context.request
        if "さいご" in context.text():
            request.service.people.add(context.event.sender, "C0", request.now, request.deadline)
        sending.send(context, reply)

    patch.setattr(webhook, "send", send)


# Every wait is told, and once.


@caught_as("A move on the page left a wait untold", MIXED)
def nobody_is_called(patch):
    patch.setattr(telling, "push_if_allowed", lambda *call: False)


@caught_as("The hourly round left a wait untold", ON_THE_PAGE, pause=1, vanish=0)
def the_hourly_round_calls_nobody(patch):
    patch.setattr(hourly_round, "telling", type("Silent", (), {"is_night": lambda request: True}))


@caught_as("A page did not say", MIXED)
def the_page_never_asks_to_tell_the_group(patch):
    altering(patch, answers, "state", lambda state, *_: state | {"untold": False})


@caught_as("left a wait untold", IN_THE_CHATS, pause=1)
def a_lost_board_counts_as_told(patch):
    def refuse(*call):
        raise LineError("reply", 400, says="Invalid reply token")

    patch.setattr(LineApi, "reply", refuse)
    patch.setattr(telling, "note_loss", lambda *call, **more: None)


@caught_as("A hand was pushed twice", IN_THE_CHATS, duplicate=1)
def a_new_retry_key_each_time(patch):
    patch.setattr(pushes, "uuid5", lambda *cause: uuid4())


@caught_as("A reminder was pushed twice", IN_THE_CHATS, night=1)
def a_reminder_every_hour(patch):
    patch.setattr(hourly_round, "replace", lambda record, **changes: record)
