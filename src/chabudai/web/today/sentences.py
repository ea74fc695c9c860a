"""What only the page says of today's topic. It comes with the day, so a phone that only plays loads none."""

from datetime import date

from chabudai.language import Text

WHO_IS_IT = Text("こたえるのは だれ？", "Who is answering?")
ANSWER_ON_A_PHONE = Text("スマホで こたえてね", "Answer on your phone")
GROWN_UP = Text("おとな", "A grown-up")
PASS_TO = Text("{name}に わたす", "Pass to {name}")
PASS_BACK = Text("スマホを かえす", "Pass the phone back")
SENT = Text("おくったよ。スマホを かえしてね", "Sent! Now pass the phone back")
GAMES = Text("ゲームへ", "Games")
GAME_CALLS = Text("ゲームの ばんだよ！", "The game needs you!")
TAP_A_PICTURE = Text("すきな えを おしてね", "Tap the picture that you like")
ASK_TO_TYPE = Text("おうちの ひとに かいて もらってね", "Ask a grown-up to type it for you")

UNMATCHED = Text("いまの ところ、{name}だけの こたえだよ", "So far that word is all your own")
NOT_GUESSED = Text("{name}の こたえは「{word}」だったよ", "{name} said “{word}”")
TRUTH_TO_COME = Text("{name}の こたえは まだだよ。おたのしみに", "{name} has yet to say, so come back later")
SAID = Text("{names}は、{word}", "{names}: {word}")
WORD_OF = Text("{name}の「{word}」だよ。", "{name}: “{word}”.")
FOR_GOOD = Text("けすと、もとには もどせないよ", "It can't be brought back.")

EVERYONE = Text("👪 みんな", "👪 Everyone")
SOMEONES = Text("{name}の おもいで", "{name}'s scrapbook")
OURS = Text("かぞくの おもいで", "Our family's scrapbook")
SIGNED = Text("ちゃぶだい「きょうの おだい」より", "From Chabudai's topic of the day")

_WEEKDAYS = ("げつ", "か", "すい", "もく", "きん", "ど", "にち")


def of_date(day: date) -> Text:
    return Text(
        f"{day.month}がつ {day.day}にち（{_WEEKDAYS[day.weekday()]}）", f"{day:%A} {day.day} {day:%B}"
    )


def of_month(month: str) -> Text:
    first = date.fromisoformat(f"{month}-01")
    return Text(f"{first.year}ねん {first.month}がつ", f"{first:%B %Y}")
