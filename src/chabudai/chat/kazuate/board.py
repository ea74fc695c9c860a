"""The board: every row of tiles, the latest moves and whose turn it is."""

from chabudai.chat import flex
from chabudai.chat.cards import parts
from chabudai.chat.flex import Json
from chabudai.chat.kazuate import grammar as g
from chabudai.chat.kazuate import story, tiles
from chabudai.chat.kazuate import wording as w
from chabudai.chat.reading import vocabulary as v
from chabudai.chat.scene import Scene
from chabudai.games.kazuate.phases import AfterHit, Attacking, Finished, FirstCall, Picking
from chabudai.games.kazuate.view import Preparing, Row, Tile, View

LATEST_MOVES = 3


def headline(view: View, scene: Scene) -> str:
    match view.phase:
        case FirstCall(seat):
            return scene.say(w.TURN, name=scene.name(seat))
        case AfterHit(seat):
            return scene.say(w.AFTER_HIT, name=scene.name(seat))
        case Picking(seat, attacker):
            return scene.say(w.PICKING, name=scene.name(seat), attacker=scene.name(attacker))
        case Finished(winner):
            return scene.say(w.STOPPED) if winner is None else scene.say(w.WINNER, name=scene.name(winner))
    return scene.say(w.PREPARING)


def ready_count(phase: Preparing, view: View, scene: Scene) -> str:
    return scene.say(w.READY_COUNT, count=phase.ready_count, players=view.players)


def waiting_room(phase: Preparing, view: View, scene: Scene) -> Json:
    """It says how many are ready and never who: a slow player might be placing a Ditto."""
    lamps = "🟢" * phase.ready_count + "⚪" * (view.players - phase.ready_count)
    body = [
        flex.bold(headline(view, scene)),
        flex.panel(
            flex.text(lamps, "xl", align="center"),
            flex.text(ready_count(phase, view, scene), "sm", align="center"),
            color=w.MIST,
        ),
        flex.aside(scene.say(w.WHEN_ALL_READY)),
    ]
    footer = [
        flex.button(scene.say(w.OPEN_TILES), scene.opens_hand(), flex.LINE_GREEN),
        flex.button(parts.label(scene, v.BOARD), scene.sends(v.BOARD), w.COLOR),
        parts.ways_out(scene),
    ]
    return flex.bubble(flex.banner(scene.say(w.TITLE), w.COLOR), body, footer)


def board(view: View, scene: Scene) -> Json:
    latest = [flex.text(story.tell(event, scene), "xs") for event in view.history[-LATEST_MOVES:]]
    # A chat shows the foot of a tall card, so what has happened goes above the tiles.
    body = [
        flex.panel(*latest, paddingAll="8px") if latest else None,
        *(player_row(row, view, scene) for row in view.rows),
        _legend(view, scene),
        flex.bold(headline(view, scene), "lg", w.COLOR),
        _how(view, scene),
    ]
    is_secret = view.viewer is not None and not scene.practice
    note = (
        scene.say(w.OWN_VIEW, name=scene.name(view.viewer)) if view.viewer is not None and is_secret else ""
    )
    return flex.bubble(
        flex.banner(scene.say(w.TITLE), w.COLOR, note), body, _buttons(view, scene), "giga", "8px"
    )


def player_row(row: Row, view: View, scene: Scene, pointed_at: int | None = None) -> Json:
    phase, player = view.phase, scene.players[row.seat]
    is_awaited = isinstance(phase, Attacking | Picking) and phase.seat == row.seat
    stake = phase.stake if isinstance(phase, Attacking) and is_awaited else None
    notes = [
        f"🤖 {scene.say(w.STAND_IN if player.gone else v.LEVELS[player.level])}" if player.level else "",
        scene.say(w.ADVISED, count=view.advice[row.seat]) if view.advice[row.seat] else "",
        f"💥 {scene.say(w.OUT)}" if row.out else "",
    ]
    icon = "▶ " if is_awaited else "🏆 " if view.winner == row.seat else ""
    color = w.COLOR if is_awaited else flex.SOFT_INK if row.out else flex.INK
    drawn = (
        tiles.tile(tile, scene, _tap(row, tile, view, scene), tile.animal == stake, tile.animal == pointed_at)
        for tile in row.tiles
    )
    return flex.column(
        flex.row(
            flex.bold(icon + player.name, "sm", color, flex=0),
            flex.aside("  ".join(filter(None, notes)), align="end", gravity="center") if any(notes) else None,
        ),
        tiles.tile_row(drawn),
        spacing="xs",
    )


def _tap(row: Row, tile: Tile, view: View, scene: Scene) -> Json | None:
    if tile.up or not scene.takes_moves:
        return None
    animal = g.ANIMALS[tile.animal]
    match view.phase:
        case FirstCall(seat) | AfterHit(seat) if seat != row.seat:
            return scene.moves(scene.say(w.POINT, name=scene.name(row.seat), animal=animal.text))
        case FirstCall(stake=stake) if stake != tile.animal:
            return scene.moves(g.STAKE, animal)
        case Picking(attacker=attacker) if attacker == row.seat:
            return scene.moves(g.FLIP, animal)
    return None


def _legend(view: View, scene: Scene) -> Json | None:
    if isinstance(view.phase, Finished):
        return None
    has_shelter = any(tile.shelter is not None for row in view.rows for tile in row.tiles)
    lines = [w.LEGEND, w.SHELTER_LEGEND] if has_shelter else [w.LEGEND]
    return flex.text("\n".join(map(scene.say, lines)), "xxs", flex.SOFT_INK)


def _how(view: View, scene: Scene) -> Json | None:
    if isinstance(view.phase, Finished):
        return None
    if not scene.takes_moves:
        return flex.aside(scene.say(parts.MOVES_IN_GROUP))
    if isinstance(view.phase, Attacking):
        return flex.text(scene.say(w.HOW_TO_ATTACK, stake=tiles.animal_name(view.phase.stake, scene)), "sm")
    return flex.text(scene.say(w.HOW_TO_PICK), "sm")


def _buttons(view: View, scene: Scene) -> list[Json | None]:
    if isinstance(view.phase, Finished):
        return parts.what_next(scene, g.GAME, w.COLOR) if scene.takes_moves else []
    advice = None
    if view.viewer is not None and scene.advice and not view.rows[view.viewer].out:
        advice = flex.chip(
            scene.say(w.ASK_ADVICE), scene.whispers(v.ADVICE.text.ja, view.viewer), "xs", w.MIST
        )
    if not scene.takes_moves:
        return [advice]
    defend = flex.button(scene.say(w.DEFEND), scene.moves(g.DEFEND), w.COLOR)
    own_tiles = None if scene.private else flex.chip(scene.say(w.OWN_TILES), scene.opens_hand(), "xs", w.MIST)
    return [
        defend if isinstance(view.phase, AfterHit) else None,
        parts.ways_out(scene, True, advice, own_tiles),
    ]
