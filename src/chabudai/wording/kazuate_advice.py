"""Why a call is advised, in a sentence that a child can follow."""

from chabudai.games.kazuate import advice
from chabudai.games.kazuate.tiles import Face
from chabudai.language import Text
from chabudai.wording.kazuate import MISSED

BECAUSE = Text("{reasons}からだよ。", "That's because {reasons}.")
KNOWN_DITTO = Text("メタモンだと もう みんな しって いる", "everyone already knows it's a Ditto")
BETWEEN = Text("{low}と {high}の あいだに ある", "it lies between {low} and {high}")
BESIDE = Text(
    "{value}の となりで、おなじ かずは ならんで いる",
    "it's next to {value}, and equal numbers stand together",
)
RIGHT_OF = Text("{low}より みぎに ある", "it lies to the right of {low}")
LEFT_OF = Text("{high}より ひだりに ある", "it lies to the left of {high}")
ENDS = {
    "left": Text("ちいさい かずが くる ひだりはしに ある", "it's at the left end, where small numbers go"),
    "right": Text("おおきい かずが くる みぎはしに ある", "it's at the right end, where big numbers go"),
}
AFTER_BLANKS = Text(
    "ちいさい かずが くる、しろの すぐ みぎに ある", "it comes first after the blanks, where small numbers go"
)
BEFORE_MEWTWO = Text(
    "おおきい かずが くる、ミュウツーの すぐ ひだりに ある",
    "it comes just before Mewtwo, where big numbers go",
)
YOU_HOLD = Text(
    "のこりの {value}は きみが {copies}まい もって いる",
    "you hold every {value} that is still hidden ({copies})",
)
ALL_SEEN = Text("{values}は 3まいとも もう みえて いる", "you can already see every {values}")
LIKELIEST = Text(
    "のこって いる パイを かぞえると、これが いちばん ありそうだ",
    "of all the tiles left, this one fits most often",
)
ONLY_FIT = Text(
    "のこって いる パイを かぞえると、これしか はいらない", "of all the tiles left, only this one fits"
)


def percent(best: advice.Advice) -> int:
    return 100 if best.certain else min(99, max(1, round(best.chance * 100)))


def because(best: advice.Advice) -> Text:
    reasons = [_reason(clue, best.certain) for clue in best.reasons]
    ja, en = "し、".join(reason.ja for reason in reasons), ", and ".join(reason.en for reason in reasons)
    return BECAUSE.fill(reasons=Text(ja, en))


def _reason(clue: advice.Clue, certain: bool) -> Text:
    match clue:
        case advice.KnownDitto():
            return KNOWN_DITTO
        case advice.Between(low, high):
            wording = LEFT_OF if low is None else RIGHT_OF if high is None else BETWEEN
            return wording.fill(low=_one(low), high=_one(high))
        case advice.Beside(value):
            return BESIDE.fill(value=_one(value))
        case advice.AtEnd(side):
            return ENDS[side]
        case advice.AfterBlanks():
            return AFTER_BLANKS
        case advice.BeforeMewtwo():
            return BEFORE_MEWTWO
        case advice.YouHold(value, copies):
            return YOU_HOLD.fill(value=value, copies=copies)
        case advice.AllSeen(values) | advice.Missed(values):
            listed = Text("と ".join(map(str, values)), " and ".join(map(str, values)))
            return (ALL_SEEN if isinstance(clue, advice.AllSeen) else MISSED).fill(values=listed)
        case advice.Likeliest():
            return ONLY_FIT if certain else LIKELIEST


def _one(number: Face | None) -> Text:
    return Text(str(number), f"{'an' if number == 8 else 'a'} {number}")
