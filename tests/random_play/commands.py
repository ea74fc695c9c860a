"""Everything that can be said to the bot, by the `Verb` or the move that it means."""

from types import NoneType

from chabudai.chat.kazuate import grammar as k
from chabudai.chat.omompakaru import grammar as o
from chabudai.chat.parsing import vocabulary as v
from chabudai.chat.parsing.meaning import Verb
from chabudai.chat.today import grammar as today
from chabudai.games.kazuate import moves as kazuate
from chabudai.games.kazuate.options import AllowAdvice, GiveCharms
from chabudai.games.kazuate.tiles import DITTO, VALUES
from chabudai.games.omompakaru import moves as omompakaru
from chabudai.games.omompakaru.options import AddCard, ChooseAloud, ChooseDeck, ChooseLength, RemoveCard
from tests.random_play.players import WORDS
from tests.random_play.seating import spell
from tests.support.games import options_at


def commands(table, rng):
    """Pairs of a kind and a text. Arguments are random, so that some fit the game and some do not."""
    name = rng.choice(table.players).name
    animal, value = k.ANIMALS[rng.randrange(7)], rng.choice(VALUES)
    game, switch, word = rng.choice((o.TITLE, k.TITLE)), rng.choice((v.ON, v.OFF)), rng.choice(WORDS)
    spelled = [
        (Verb.MENU, v.MENU),
        (Verb.OPEN, game),
        (Verb.JOIN, v.JOIN),
        (Verb.LEAVE, v.LEAVE),
        (Verb.LEAVE, v.LEAVE, name),
        (Verb.CHILD, v.CHILD, "Jiro"),
        (Verb.COMPUTER, v.COMPUTER),
        (ChooseDeck, o.EASY_DECK),
        (ChooseLength, o.SHORT),
        (ChooseAloud, o.ALOUD),
        (Verb.START, v.START),
        (Verb.UNDO_START, v.UNDO_START),
        (Verb.BOARD, v.BOARD),
        (Verb.HAND, v.HAND),
        (Verb.SKIP, v.SKIP),
        (Verb.SKIP, v.SKIP, name),
        (Verb.END, v.END),
        (Verb.AGAIN, v.AGAIN),
        (Verb.RULES, v.RULES),
        (Verb.HELP, v.HELP),
        (Verb.RENAME, v.NAME, "Jiro"),
        (Verb.LANGUAGE, v.ENGLISH if table.language == "ja" else v.JAPANESE),
        (Verb.TEXT_SIZE, rng.choice((v.LARGE_TEXT, v.NORMAL_TEXT))),
        (Verb.SETTINGS, v.SETTINGS),
        (Verb.REMINDERS, v.REMINDERS, switch),
        (AllowAdvice, k.ADVICE, switch),
        (GiveCharms, k.CHARMS, switch),
        (Verb.COMMENTARY, v.COMMENTARY, switch),
        (Verb.NEW_LINK, v.NEW_LINK),
        (Verb.ALBUM, v.ALBUM),
        (Verb.ERASE_ALBUM, v.ERASE_ALBUM),
        (NoneType, o.CARDS),
        (AddCard, o.ADD_TOPIC, "supper"),
        (AddCard, o.ADD_HINT, "tasty?"),
        (
            RemoveCard,
            o.REMOVE_CARD,
            rng.choice((*options_at(table).own_topics, *options_at(table).own_hints, "supper")),
        ),
        (Verb.FORGET, v.FORGET),
        (Verb.PASSPHRASE, v.PASSPHRASE, "sesame"),
        (Verb.TODAY, today.TOPIC),
        (Verb.TODAYS_WORD, today.ANSWER, "supper"),
        (Verb.TAKE_OUT, today.TAKE_OUT),
        (Verb.DAILY, today.DAILY, switch),
        (Verb.SCRAPBOOK, today.SCRAPBOOK),
        (omompakaru.TurnUp, o.HINT, rng.randint(1, 6)),
        (omompakaru.Answer, o.ANSWER, word),
        (omompakaru.GiveWord, name, o.ANSWER, word),
        (omompakaru.CallChallenge, o.CHALLENGE),
        (omompakaru.Reveal, o.REVEAL),
        (omompakaru.Judge, rng.choice((o.SAME, o.DIFFERENT))),
        (omompakaru.PlayOn, o.CONTINUE),
        (omompakaru.Undo, o.UNDO),
        (kazuate.Arrange, k.spell_row(k.ARRANGE, tuple(sorted(rng.choices(VALUES, k=7))))),
        (kazuate.Ready, k.READY),
        (kazuate.NotReady, k.NOT_READY),
        (kazuate.TakeAdvice, k.ADVICE),
        (kazuate.Stake, k.STAKE, animal),
        (k.Point, name, animal),
        (kazuate.Call, name, animal, k.DITTO_WORD if value == DITTO else value),
        (kazuate.Defend, k.DEFEND),
        (kazuate.Flip, k.FLIP, animal),
    ]
    # The slash makes even an everyday word a command, so that its refusal is spoken.
    return [(kind, "/" + spell(table.language, *parts)) for kind, *parts in spelled]
