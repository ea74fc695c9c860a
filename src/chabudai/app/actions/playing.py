"""A move in the running game."""

from collections.abc import Sequence
from typing import NamedTuple

from chabudai.app import showing
from chabudai.app.actions.telling import moved
from chabudai.app.games import game_at, waiting_at
from chabudai.app.outcome import Outcome
from chabudai.app.visit import Visit
from chabudai.chat import flex
from chabudai.chat.cards import hands, questions
from chabudai.chat.flex import Json, Message
from chabudai.chat.reading.meaning import Play
from chabudai.games.base import Refused, Seat
from chabudai.table import lobby, match
from chabudai.table.model import Table
from chabudai.table.reasons import Reason


class Choice(NamedTuple):
    """One seat that a secret move could be meant for."""

    table: Table
    seat: Seat
    play: Play


def play(visit: Visit, table: Table, meant: Play) -> Outcome:
    if meant.place == "group" and not showing.scene(visit, table).takes_moves:
        raise Refused(Reason.BELONGS_IN_GROUP)
    if meant.place == "private" and not visit.event.is_private:
        raise Refused(Reason.BELONGS_IN_PRIVATE)
    if match.require_match(table).game != meant.game:
        raise Refused(Reason.OTHER_GAME)
    if len(options := choices(visit, table, meant)) > 1:
        return Outcome(table, [ask_which(visit, table, options)])
    rules, chat = game_at(table)
    seat = options[0].seat if options else _mover(visit, table, meant)
    view, scene = showing.view_here(visit, table, seat), showing.scene(visit, table)
    if instead := chat.before_move(meant.move, seat, meant.confirmed, view, scene):
        return Outcome(table, instead)
    after = match.play(table, rules, seat, meant.move, visit.moment())
    began_practice = table.is_practice and after.step != table.step
    if not (visit.event.is_private and rules.is_secret(meant.move)) or began_practice:
        return moved(visit, table, after)
    reply = chat.after_secret_move(meant.move, showing.view_of(after, seat), showing.scene(visit, after))
    return Outcome(after, [*reply, *_others_on_this_phone(visit, after, seat)])


def _others_on_this_phone(visit: Visit, table: Table, done: Seat) -> list[Message]:
    """Where no message names who is awaited, a parent could wait for their own children."""
    waiting = waiting_at(table)
    if waiting is None or not waiting.discreet or done in waiting.seats:
        return []
    seats = [seat for seat in table.seats_of(visit.phone) if seat in waiting.seats]
    if not seats:
        return []
    scene = showing.scene(visit, table)
    nudge = flex.plain(scene.say(hands.STILL_TO_DO, names=scene.names(seats)))
    return [nudge, *showing.hands_of(table, visit.phone, seats)]


def choices(visit: Visit, table: Table, meant: Play) -> list[Choice]:
    """The sender's seats at this table that could make a secret move now."""
    if meant.place == "group" or table.match is None or table.match.game != meant.game:
        return []
    rules, state = game_at(table).rules, table.match.state

    def is_allowed(seat: Seat) -> bool:
        try:
            rules.play(state, seat, meant.move, visit.moment().rng)
        except Refused:
            return False
        return True

    seats = table.seats_of(visit.phone)
    return [Choice(table, seat, meant) for seat in seats if meant.seat in (None, seat) and is_allowed(seat)]


def ask_which(visit: Visit, here: Table, options: Sequence[Choice], name_tables: bool = False) -> Message:
    def action(table: Table, seat: Seat, meant: Play) -> Json:
        scene = showing.scene(visit, table)
        if visit.event.is_private:
            return scene.whispers(meant.spelled, seat, visit.event.message_id)
        return scene.moves(scene.name(seat), meant.spelled)

    name_tables = name_tables or len({option.table.id for option in options}) > 1
    buttons = [(o.table.players[o.seat].name, describe(visit, o.table), action(*o)) for o in options]
    return questions.which(showing.scene(visit, here), name_tables, buttons, visit.text(here))


def describe(visit: Visit, table: Table) -> str:
    """A table as its players would know it. LINE's group names are not ours to keep."""
    scene, chat = showing.scene(visit, table), game_at(table).chat
    seats = scene.names(range(len(table.players)))
    return f"{chat.emoji} {seats}\n{chat.caption(showing.view_of(table, None), scene)}".strip()


def _mover(visit: Visit, table: Table, meant: Play) -> Seat:
    """The seat named, or else whichever of the phone's seats the game is waiting for."""
    seats = lobby.require_seats(table, visit.phone)
    if meant.seat is not None:
        if meant.seat not in seats:
            name = table.players[meant.seat].name if meant.seat < len(table.players) else "?"
            raise Refused(Reason.NOT_YOUR_SEAT, name=name)
        return meant.seat
    waiting = waiting_at(table)
    return next((seat for seat in seats if waiting and seat in waiting.seats), seats[0])
