"""Faults to plant in the bot. Each names its complaint, and an evening that soon draws it."""

from contextlib import suppress
from dataclasses import replace
from uuid import uuid4

from chabudai.chat.handling import batch, pushes, sending, webhook
from chabudai.handlers import webhook as handler
from chabudai.language import Text
from chabudai.line.api import LineApi, LineError
from chabudai.service import hourly_round, notifications, page_access, people, quota, timing
from chabudai.service.links import Links
from chabudai.service.store import Unavailable
from chabudai.service.tables import TABLES
from chabudai.service.today import deciding, reading, scrapbook, turning
from chabudai.storage.dynamodb import DynamoDBStore
from chabudai.table import erasure, history, match, migrations, owed
from chabudai.today import model, view, words
from chabudai.web import answers

PLAIN = {"fixture": None, "passphrase": "", "people": 3, "seats": 3, "pushes_used": 0, "forgets_after": None}
PLAIN |= {"unsend": 0, "house_rules": (), "most_turns": 30, "liff": False, "tablet_share": 0}
PLAIN |= {"days": 0, "begins_on": 1}
WORDS = PLAIN | {"game": "おもんぱかる"}
IN_THE_CHATS = WORDS | {"page_shares": (0, 0, 0)}
ON_THE_PAGE = WORDS | {"page_shares": (1, 1, 1)}
MIXED = WORDS | {"page_shares": (1, 0, 1)}
LOBBIES = ON_THE_PAGE | {"liff": True, "fidget": 0.6, "pause": 0.3, "most_turns": 12}
ENCORE = ON_THE_PAGE | {
    "people": 2,
    "seats": 2,
    "house_rules": ("みじかく",),
    "most_turns": 200,
    "encore": 40,
}
DEAL = IN_THE_CHATS | {"pause": 0.125, "most_turns": 9, "push_outage": 1, "delay": 0, "blunder": 0}
NIGHTS = IN_THE_CHATS | {"pause": 0, "night": 1, "most_turns": 12, "push_outage": 0.7}
DAYS = {"days": 0.8, "morning": 0.3, "most_turns": 8, "pause": 0, "night": 0, "blunder": 0}
DAYS_IN_THE_CHATS = IN_THE_CHATS | DAYS
MORNINGS = IN_THE_CHATS | DAYS | {"days": 0.3, "morning": 1}
UPGRADE = {"fixture": "omompakaru-turn", "page_shares": (0, 0, 0), "days": 0, "begins_on": 1}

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


def judging(patch, **instead):
    altering(patch, timing, "judge", lambda when, *_: instead.get(when, when))


def never_owing(patch, is_left_out):
    """`is_left_out` gets an entry and its table."""

    def without(table, *_):
        return owed.settled(table, [entry for entry in table.owed if is_left_out(entry, table)])

    altering(patch, owed, "after_change", without)


def never_pushing(patch, about):
    altering(patch, notifications, "pushable", lambda entries, *_: [e for e in entries if e.about != about])


def counting_failed_pushes(patch, about):
    push = notifications.push

    def with_failures(request, table, entries, **more):
        return [*push(request, table, entries, **more), *(entry for entry in entries if entry.about == about)]

    patch.setattr(notifications, "push", with_failures)


# No move is lost or doubled.


@caught_as("A move was doubled", IN_THE_CHATS, blunder=0.9, duplicate=0.5)
def no_deduplication(patch):
    altering(patch, history, "find", lambda found, *_: None if found and found.what == "applied" else found)


@caught_as("A move was doubled", ON_THE_PAGE, duplicate=1)
def a_pages_key_and_step_are_ignored(patch):
    altering(patch, timing, "judge", lambda when, request, *_: "new" if request.actor.grant_id else when)


@caught_as("A refused event became a move", IN_THE_CHATS, blunder=0.5)
def refusals_leave_no_record(patch):
    altering(patch, timing, "recorded", lambda table, _, c, *more: c.after if c.after == c.before else table)


@caught_as("A late event became a move", IN_THE_CHATS, delay=0.7)
def lateness_is_ignored(patch):
    judging(patch, late="new")


@caught_as("A fair move was lost", IN_THE_CHATS, delay=0.5)
def a_table_takes_every_delayed_event_for_forgotten(patch):
    patch.setattr(timing, "_may_be_forgotten", lambda request, table: request.sent_at // 1000 < request.now)


@caught_as("differs from its fault-free replay", IN_THE_CHATS)
def a_failed_write_counts_as_saved(patch):
    put = DynamoDBStore.put

    def careless(*call):
        with suppress(Unavailable):
            put(*call)

    patch.setattr(DynamoDBStore, "put", careless)
    patch.setattr("chabudai.storage.dynamodb.TRIES", 1)


@caught_as("differs from its fault-free replay", IN_THE_CHATS, blunder=0)
def reads_do_not_ask_for_consistency(patch):
    call = DynamoDBStore._call

    def lax(*what, **parameters):
        return call(*what, **{name: value for name, value in parameters.items() if name != "ConsistentRead"})

    patch.setattr(DynamoDBStore, "_call", lax)


@caught_as("A fair move was lost", ON_THE_PAGE)
def moves_on_the_page_come_to_nothing(patch):
    altering(patch, match, "play", lambda after, table, *_: table)


@caught_as("A look changed the game", IN_THE_CHATS, night=1)
def a_reminder_takes_the_turn_away(patch):
    def move_on(outcome, request, key):
        TABLES.update(request, key.removeprefix(TABLES.prefix), lambda table: replace(table, step=99))
        return outcome

    altering(patch, hourly_round, "attend", move_on)


@caught_as("cannot find their table", IN_THE_CHATS)
def nobody_is_listed(patch):
    patch.setattr(people, "add", lambda *call: None)


@caught_as("A move was doubled", UPGRADE)
def the_upgrade_forgets_what_was_applied(patch):
    altering(patch, migrations, "_from_format_1", lambda table, _: table | {"applied": []})


@caught_as("The upgrade lost part of the game", UPGRADE)
def the_upgrade_drops_the_game(patch):
    altering(patch, migrations, "_from_format_1", lambda table, _: table | {"activity": None})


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

    patch.setattr(batch, "send", send)


@caught_as("Lambda would have stopped", IN_THE_CHATS)
def deadlines_never_come(patch):
    patch.setattr("chabudai.deadline.Deadline.remaining", lambda deadline: 60)
    patch.setattr("chabudai.storage.dynamodb.TRIES", 20)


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
    patch.setattr(batch, "send", lambda *call: None)
    patch.setattr(DynamoDBStore, "put", lambda *call: None)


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
        links = request.service.links
        table = TABLES.current(request, links.open(handle)[0])
        return links.token(table, table.grants[0].user_id)

    altering(patch, page_access, "token_for_member", first_link)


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
    def leaking(messages, messenger, table, entry):
        digest = {"type": "text", "text": str(hash(table.match.state.hands))}
        return [*messages, digest] if entry.about == "turn" else messages

    altering(patch, pushes.LineMessenger, "_messages", leaking)


@caught_as("The log holds a secret", IN_THE_CHATS)
def the_log_names_the_sender(patch):
    def send(context, reply):
        context.request.log.event_id = context.event.sender
        sending.send(context, reply)

    patch.setattr(batch, "send", send)


# Nothing erased returns.


@caught_as("Erasing left something", IN_THE_CHATS, unsend=1, delay=0)
def unsending_erases_nothing(patch):
    patch.setattr(erasure, "erase_typed", lambda table, *call: table)


@caught_as("Something erased", IN_THE_CHATS, unsend=1, delay=0.4)
def an_unsend_leaves_no_digest(patch):
    patch.setattr(timing, "is_unsent", lambda *call: False)


@caught_as("Something erased", IN_THE_CHATS, forgets_after=0, most_turns=3)
def forgetting_leaves_no_digest(patch):
    judging(patch, erased="new", late="new")


@caught_as("Erasing left something", IN_THE_CHATS, most_turns=1000)
def a_removed_group_stays_in_the_lists(patch):
    patch.setattr(people, "remove", lambda *call: None)


@caught_as("Erasing left something", IN_THE_CHATS, forgets_after=8)
def forgetting_keeps_the_name(patch):
    def named(after, table, *_):
        kept = (replace(now, name=was.name) for was, now in zip(table.players, after.players, strict=False))
        return replace(after, players=tuple(kept))

    altering(patch, erasure, "forget", named)


@caught_as("Something erased returned", IN_THE_CHATS, forgets_after=8, most_turns=12)
def a_late_event_lists_its_sender_again(patch):
    def send(context, reply):
        request = context.request
        if "さいご" in context.text():
            people.add(request, "C0", context.event.sender)
        sending.send(context, reply)

    patch.setattr(batch, "send", send)


# All news is told.


@caught_as("A move on the page left someone untold", MIXED)
def nobody_is_called(patch):
    never_pushing(patch, "turn")


@caught_as("The round left someone untold", ON_THE_PAGE, pause=1, vanish=0)
def the_hourly_round_calls_nobody(patch):
    patch.setattr(hourly_round, "_goes_now", lambda request, table, entry: entry.about == "hand")


@caught_as("A page did not say", MIXED)
def the_page_never_asks_to_tell_the_group(patch):
    patch.setattr(notifications, "is_untold", lambda *call: False)


@caught_as("A page asked to tell what has been told", MIXED)
def the_page_always_asks_to_tell_the_group(patch):
    patch.setattr(notifications, "is_untold", lambda *call: True)


@caught_as("The round left someone untold", IN_THE_CHATS, pause=1)
def a_lost_board_counts_as_told(patch):
    def refuse(*call):
        raise LineError("reply", 400, says="Invalid reply token")

    patch.setattr(LineApi, "reply", refuse)
    patch.setattr(owed, "reopened", lambda games, table, unpaid: table)


@caught_as("A page did not say", LOBBIES)
def a_closed_lobby_is_no_news(patch):
    never_owing(patch, lambda entry, table: table.activity is None)


@caught_as("The round left a lobby untold", LOBBIES)
def a_lobby_is_never_pushed(patch):
    never_pushing(patch, "board")


@caught_as("A game's result was never told", ENCORE, pushes_used=800)
def the_next_game_loses_the_last_result(patch):
    never_owing(patch, lambda entry, table: entry.about == "last_result")


@caught_as(
    "Forgetting left someone untold",
    IN_THE_CHATS,
    people=2,
    seats=2,
    forgets_after=8,
    most_turns=9,
    calm_forgetting=1,
)
def forgetting_tells_nobody(patch):
    send = notifications.send
    patch.setattr(notifications, "send", lambda *call, with_calls: send(*call, with_calls=False))


@caught_as("A deal left someone without a hand", DEAL)
def no_hand_is_pushed(patch):
    never_pushing(patch, "hand")


@caught_as("The round left someone without a hand", DEAL)
def a_failed_hand_counts_as_sent(patch):
    counting_failed_pushes(patch, "hand")


@caught_as("A reminder never came", NIGHTS)
def a_failed_reminder_counts_as_sent(patch):
    counting_failed_pushes(patch, "reminder")


# Nothing is pushed twice, or against the rule.


@caught_as("A hand was pushed twice", DEAL)
def a_new_retry_key_each_time(patch):
    patch.setattr(pushes, "uuid5", lambda *cause: uuid4())


@caught_as("A reminder was pushed twice", NIGHTS, delay=0.7)
def a_reminder_is_never_noted(patch):
    altering(patch, notifications, "push", lambda paid, *_: [e for e in paid if e.about != "reminder"])


@caught_as("A reminder came at the wrong time", IN_THE_CHATS, pause=1)
def a_reminder_after_an_hour(patch):
    patch.setattr(owed, "REMIND_AFTER", 3600)


@caught_as("A call was pushed that the quota could not spare", MIXED, pushes_used=800)
def news_spends_what_is_kept_for_deals(patch):
    patch.setattr(quota, "SHARE_OF_NEWS", 0)


@caught_as("A card was pushed that the quota could not spare", IN_THE_CHATS, pushes_used=300)
def cards_count_as_news(patch):
    patch.setattr(quota, "SHARE_OF_DRAWN_CARDS", quota.SHARE_OF_NEWS)


@caught_as("was pushed with reminders off", MIXED, blunder=0.6, most_turns=80)
def reminders_cannot_be_switched_off(patch):
    may = owed.may_be_pushed
    patch.setattr(
        owed, "may_be_pushed", lambda games, t, *what: may(games, replace(t, reminders=True), *what)
    )


@caught_as("A push rang at night", MIXED, pause=0.7)
def there_is_no_night(patch):
    patch.setattr(notifications, "WAKING_HOURS", range(24))


# A day's words are secret, and are kept until they are erased.


@caught_as("A day's word reached someone who has not answered", DAYS_IN_THE_CHATS)
def the_topic_names_the_words_so_far(patch):
    def leaking(seen, today, reader):
        return seen._replace(emoji=" ".join([seen.emoji, *(word.text for word in today.day.words)]))

    altering(patch, view, "of_today", leaking)


@caught_as("The day's words change what is sent", DAYS_IN_THE_CHATS, twin=1)
def the_topic_shows_how_many_words_differ(patch):
    def leaking(seen, today, reader):
        return seen._replace(emoji=str(len({word.group for word in today.day.words})))

    altering(patch, view, "of_today", leaking)


@caught_as("A word was given after reading the others'", DAYS_IN_THE_CHATS)
def a_word_can_always_be_changed(patch):
    patch.setattr(words, "objection", lambda *call: None)


@caught_as("A word was lost", DAYS_IN_THE_CHATS)
def a_word_takes_the_place_of_all_others(patch):
    altering(patch, words, "give", lambda it, *_: it._replace(day=it.day._replace(words=it.day.words[-1:])))


@caught_as("A word was lost", DAYS_IN_THE_CHATS)
def a_day_is_let_go_unfiled(patch):
    patch.setattr(scrapbook, "file", lambda *call: None)


@caught_as("A word was acknowledged and lost", DAYS_IN_THE_CHATS)
def a_word_is_shown_and_not_saved(patch):
    altering(
        patch, timing, "recorded", lambda it, request, change, *_: change.before if _is_a_word(change) else it
    )


def _is_a_word(change):
    before, after = (table.today and table.today.open and table.today.open.edits for table in change)
    return before is not None and bool(after) and after > before


@caught_as("A fair word was lost", DAYS_IN_THE_CHATS)
def no_word_is_taken(patch):
    patch.setattr(words, "give", lambda today, *call: today)


@caught_as("A word was doubled: someone has two", DAYS_IN_THE_CHATS)
def a_changed_word_stays(patch):
    patch.setattr(words, "word_of", lambda *call: None)


@caught_as("A word was doubled, or came back", DAYS_IN_THE_CHATS, duplicate=1, morning=0)
def a_copy_gives_its_word_again(patch):
    judging(patch, repeated="new")
    patch.setattr(words, "why_not_for", lambda *call: None)
    patch.setattr(words, "objection", lambda *call: None)


@caught_as("A word was put under another day's topic", DAYS_IN_THE_CHATS)
def a_word_is_for_whatever_day_is_open(patch):
    patch.setattr(words, "why_not_for", lambda *call: None)


@caught_as("Nobody gave this word", DAYS_IN_THE_CHATS)
def a_parents_word_is_a_childs(patch):
    altering(
        patch,
        deciding,
        "_person",
        lambda it, request, table, _: it._replace(author=it.author._replace(is_child=True)),
    )
    patch.setattr(words, "why_not_for", lambda *call: None)


@caught_as("A day's topic changed", DAYS_IN_THE_CHATS)
def a_word_changes_the_topic(patch):
    def retitled(today, *_):
        topic = today.day.topic._replace(text=Text("べつの おだい", "Another topic"))
        return today._replace(day=today.day._replace(topic=topic))

    altering(patch, words, "give", retitled)


@caught_as("its words are not in the scrapbook", DAYS_IN_THE_CHATS)
def the_round_ends_no_day(patch):
    patch.setattr(turning, "by_the_clock", lambda request, table: table)


@caught_as("The scrapbook did not show its latest day", DAYS_IN_THE_CHATS, most_turns=20)
def the_scrapbook_opens_empty(patch):
    patch.setattr(reading, "months", lambda *call: [])


@caught_as("A word taken out is still kept", DAYS_IN_THE_CHATS)
def taking_out_does_nothing(patch):
    patch.setattr(deciding, "_take_out", lambda request, table, *call: table)


@caught_as("A word that is not kept is still in an item", DAYS_IN_THE_CHATS)
def a_word_taken_out_is_only_hidden(patch):
    def noted(after, before, _):
        gone = (word.author._replace(name=word.text) for word in before.day.words)
        return after._replace(withdrawn=(*after.withdrawn, *gone))

    altering(patch, words, "take_out", noted)


@caught_as("Erasing left something", DAYS_IN_THE_CHATS, forgets_after=4)
def forgetting_spares_the_scrapbook(patch):
    patch.setattr(scrapbook, "edit", lambda *call: None)


@caught_as("A look changed the game", DAYS_IN_THE_CHATS)
def a_day_moves_the_game_on(patch):
    altering(patch, deciding, "decide", lambda table, *_: replace(table, step=table.step + 1))


# The morning's post comes once, and only when it should.


@caught_as("A day's topic was posted twice", MORNINGS)
def a_post_is_never_noted_and_has_a_new_key(patch):
    patch.setattr(pushes, "uuid5", lambda *cause: uuid4())
    altering(patch, notifications, "push", lambda paid, *_: [e for e in paid if e.about != "topic"])


@caught_as("A post was pushed at the wrong hour", MORNINGS)
def the_post_goes_as_the_day_turns(patch):
    patch.setattr(hourly_round, "HOURS_OF_POSTS", range(24))


@caught_as("A post was pushed with the daily post off", MORNINGS)
def the_post_needs_no_switch(patch):
    patch.setattr(model.Today, "posts", True)


@caught_as("A post was pushed to a group that had asked", MORNINGS, most_turns=12, days=0.6)
def asking_settles_nothing(patch):
    settled = owed.settled
    patch.setattr(
        owed, "settled", lambda table, paid: settled(table, [e for e in paid if e.about != "topic"])
    )


@caught_as("A post was pushed that the quota could not spare", MORNINGS, pushes_used=400)
def the_post_counts_as_news(patch):
    patch.setattr(quota, "SHARE_OF_THE_DAYS_TOPIC", quota.SHARE_OF_NEWS)


@caught_as("The morning's post never came", MORNINGS, push_outage=1)
def a_failed_post_counts_as_sent(patch):
    counting_failed_pushes(patch, "topic")
