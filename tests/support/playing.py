"""How the driver's players choose among their legal moves, and a whole game of such choices."""

from collections import Counter

from chabudai.playground.driver import turns, with_text


def play(games, table, adapter, rng):
    """A dealt game, to its end. `table()` gives it as it stands, and `adapter(turn, move)` makes a move."""
    for turn in turns(games, table):
        adapter(turn, with_text(sensible(turn, rng), "りんご"))


def sensible(turn, rng, likes=None):
    """The normal computer's move, or in a game without one a random move that gets the game on."""
    if turn.rules.computer is None:
        return at_random(onward(turn), rng, likes)
    move = turn.rules.computer(turn.view, "normal", rng)
    # A computer need not spell out what it confirms, as a button or an offer does.
    return move if move in turn.moves else next(legal for legal in turn.moves if legal.kind == move.kind)


def onward(turn):
    """The legal moves but for an undo, and for those made on the side while a public one is due."""
    moves = [move for move in turn.moves if move.kind != "undo"]
    return [move for move in moves if not turn.rules.is_secret(move)] or moves


def at_random(moves, rng, likes=None):
    """A kind of move is as likely as it is liked, 1 if not said, however many moves it has."""
    kinds = Counter(move.kind for move in moves)
    return rng.choices(moves, [(likes or {}).get(move.kind, 1) / kinds[move.kind] for move in moves])[0]
