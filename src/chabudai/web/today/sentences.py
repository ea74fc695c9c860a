"""What the page says of today's topic. They are sent with it, so a phone that only plays loads none."""

from datetime import date

from chabudai.language import Text

TITLE = Text("きょうの おだい", "Today's topic")
SCRAPBOOK = Text("おもいで", "Scrapbook")
WHO_IS_IT = Text("こたえるのは だれ？", "Who is answering?")
ANSWER_ON_A_PHONE = Text("スマホで こたえてね", "Answer on your phone")
GROWN_UP = Text("おとな", "A grown-up")
PASS_TO = Text("{name}に わたす", "Pass to {name}")
PASS_BACK = Text("スマホを かえす", "Pass the phone back")

THINK_ALIKE = Text("みんなと そろいそうな こたえは？", "What might the others say too?")
TELL_THE_TRUTH = Text(
    "きょうは {name}の こと。ほんとうの こたえは？", "Today is about you, {name}! Answer truly"
)
GUESS = Text("{name}の こたえを あててね", "Guess what {name} will say")
WORDS_ARE_KEPT = Text(
    "こたえは かぞくの おもいでに のこるよ。あとで けせるよ",
    "Words are kept in the family's scrapbook. You can take yours out.",
)

FIRST = Text(
    "いちばんのり！ みんなの こたえは あとで みに きてね", "You're first! Come back for the others' words"
)
MATCHED = Text("{names}と そろった！", "You matched {names}!")
UNMATCHED = Text("いまの ところ、{name}だけの こたえだよ", "So far that word is all your own")
GUESSED = Text("あたり！ {name}と おなじだよ", "You guessed it! {name} said so too")
WAS_GUESSED = Text("{names}が あてたよ！", "{names} guessed it!")
NOT_GUESSED = Text("{name}の こたえは「{word}」だったよ", "{name} said “{word}”")
TRUTH_TO_COME = Text(
    "{name}の こたえは まだだよ。おたのしみに", "{name} has yet to answer, so come back later"
)
RUN = Text("🔥 {days}にち れんぞく", "🔥 {days} days running")
SAID = Text("{names}は、{word}", "{names}: {word}")

ALIKE = Text("✨ そろった！", "✨ A match!")
TRUE_ANSWER = Text("💮 ほんとうの こたえ", "💮 The true answer")

TAKING_OUT = Text(
    "{name}の「{word}」を けすよ。もとには もどせないよ", "This takes out {name}'s “{word}” for good."
)
TAKING_OUT_TODAYS = Text(
    "{name}の「{word}」を けすよ。ほかの ひとが こたえた あとだと、きょうは もう こたえられないよ",
    "This takes out {name}'s “{word}”. If anyone else has answered, there is no answering again today.",
)

NOTHING_YET = Text(
    "まだ なにも ないよ。きょうの こたえは、あしたの あさ ここに はいるよ",
    "Nothing here yet. Today's words arrive tomorrow morning.",
)
EVERYONE = Text("みんな", "Everyone")
SOMEONES = Text("{name}の おもいで", "{name}'s scrapbook")
OURS = Text("かぞくの おもいで", "Our family's scrapbook")

_WEEKDAYS = ("げつ", "か", "すい", "もく", "きん", "ど", "にち")


def of_date(day: date) -> Text:
    return Text(f"{day.month}/{day.day}（{_WEEKDAYS[day.weekday()]}）", f"{day:%a} {day.day} {day:%b}")


def of_period(period: str) -> Text:
    """A year, or a month as 2027-01."""
    if len(period) == 4:
        return Text(f"{period}ねん", period)
    first = date.fromisoformat(f"{period}-01")
    return Text(f"{first.year}ねん {first.month}がつ", f"{first:%B %Y}")
