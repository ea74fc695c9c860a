"""The screen of the present day, for whoever holds the phone."""

from datetime import date

from chabudai.language import listed
from chabudai.service.today import reading
from chabudai.table.reasons import Reason
from chabudai.today.calendar import month_of
from chabudai.today.view import DayView
from chabudai.web.game_page import Json
from chabudai.web.today import sentences
from chabudai.web.today.look import ANYONE, OWNER, SCRAPBOOK
from chabudai.web.today.reader import Reader, is_true
from chabudai.wording import REFUSALS
from chabudai.wording import today as wording


def screen(reader: Reader, day: DayView) -> tuple[Json, list[Json]]:
    """With its offers."""
    pictures = [{"emoji": emoji, "text": reader.say(text)} for emoji, text in day.pictures if day.may_give]
    prompt, is_match = _prompt(reader, day)
    is_done, has_no_post = day.mine or not day.may_give, reader.table.kind == "home"
    shown = reader.day(day) | {
        "heading": " · ".join(filter(None, (reader.say(wording.TITLE), _holder(reader)))),
        "mine": day.mine and day.mine.text,
        "pictures": pictures,
        "prompt": prompt.partition(" ")[2] if is_match else prompt,  # The garland is its picture.
        "matched": is_match,
        "note": _note(reader, day),
        "ways": _ways(reader),
        "days": _last_day(reader) if reader.who and (is_done or has_no_post) else [],
    }
    choices = [picture["text"] for picture in pictures]
    return shown | {"lines": _lines(reader, day, shown)}, _offers(reader, day, choices)


def _holder(reader: Reader) -> str | None:
    """Their name, on a phone that is shared or a child's own."""
    person = reader.who and len(reader.on_this_phone) > 1 and reader.table.today.person(*reader.who)
    return person.author.name if person else reader.child


def _lines(reader: Reader, day: DayView, shown: Json) -> list[Json]:
    """For the ear, each with what glows while it is said. The first glow is also the one that stays."""
    is_asked = day.may_give and not day.mine
    said = [(shown["title"], "")]
    # Whoever shares the phone is in earshot, and may have yet to answer.
    if reader.is_lent and day.mine and set(reader.on_this_phone.values()) - {it.who for it in day.answered}:
        said.append((reader.say(sentences.SENT), ".way"))
    else:
        way_on = ".way" if reader.is_lent and not is_asked else ""
        said.append((shown["prompt"], ".choice" if is_asked and day.pictures else way_on))
        for place, group in enumerate(shown["groups"], 1):
            names = listed((word["name"] for word in group["words"]), reader.language)
            line = reader.say(sentences.SAID, names=names, word=group["words"][0]["text"])
            said.append((line, f".table > .day > :nth-child({place})"))
    if is_asked:
        said += [(it["text"], f".choice:nth-child({n})") for n, it in enumerate(shown["pictures"], 1)]
        said.append((reader.say(sentences.TAP_A_PICTURE if day.pictures else sentences.ASK_TO_TYPE), ""))
    return [{"text": text, "at": at} if at else {"text": text} for text, at in said]


def _offers(reader: Reader, day: DayView, choices: list[str]) -> list[Json]:
    offers: list[Json] = []
    if day.may_give:
        word: Json = {"kind": "today_word", "date": day.date.isoformat(), "text": ""}
        offers.append(word | {"choices": choices} if choices else word)
    if day.mine:
        consequence = sentences.FOR_GOOD if day.may_give else wording.NO_SECOND_WORD
        offers.append(reader.offer_to_take_out(day.date, day.mine, consequence))
    if reader.who and not reader.child:
        offers.append({"kind": "today_child", "text": ""})
    return offers


def _prompt(reader: Reader, day: DayView) -> tuple[str, bool]:
    """And whether it tells of a match."""
    say, about = reader.say, day.about
    is_mine = about is not None and about.who == reader.who
    if reader.who is None:
        return say(sentences.WHO_IS_IT if reader.on_this_phone else sentences.ANSWER_ON_A_PHONE), False
    if day.mine is None:
        if not day.may_give:
            return say(REFUSALS[Reason.WORD_WAS_TAKEN_OUT]), False
        asking = wording.ANSWER_TRULY if is_mine else wording.GUESS_THEIRS
        return say(asking, name=about.name) if about else say(wording.THINK_ALIKE), False
    alike = next(group for group in day.groups if day.mine in group)
    names = listed((said.author.name for said in alike if said != day.mine), reader.language)
    if about and not is_mine:
        if is_true(day, alike):
            return say(wording.GUESSED_IT, names=day.mine.author.name), True
        truth = [said.text for group in day.groups for said in group if said.author.who == about.who]
        told = sentences.NOT_GUESSED if truth else sentences.TRUTH_TO_COME
        return say(told, name=about.name, word="".join(truth)), False
    if names:
        return say(wording.GUESSED_IT if is_mine else wording.MATCHED_WITH, names=names), True
    return say(wording.ONLY_WORD if day.may_give else sentences.UNMATCHED, name=day.mine.author.name), False


def _note(reader: Reader, day: DayView) -> str:
    person = reader.who and reader.table.today.person(*reader.who)
    if person and person.answered == date.min:
        return reader.say(wording.WORDS_ARE_KEPT)
    return reader.say(wording.DAYS_RUNNING, days=day.run) if day.run > 1 else ""


def _ways(reader: Reader) -> list[Json]:
    """A phone goes back from a child by way of the question, so that one stray tap shows them nothing."""

    def to(who: str, label: str) -> Json:
        return reader.way(f"{reader.face(reader.on_this_phone[who])} {label}", who=who)

    children = {who: name for who, (_, name) in reader.on_this_phone.items() if name and who != OWNER}
    if reader.who is None:
        everyone = {OWNER: reader.say(sentences.GROWN_UP), **children} if reader.on_this_phone else {}
        return [to(who, name) for who, name in everyone.items()]
    if reader.is_lent:
        return [reader.way(f"📱 {reader.say(sentences.PASS_BACK)}", who=ANYONE)]
    passes = [to(who, reader.say(sentences.PASS_TO, name=name)) for who, name in children.items()]
    return [*passes, reader.way(reader.say(wording.SCRAPBOOK), today=SCRAPBOOK)]


def _last_day(reader: Reader) -> list[Json]:
    last: date = reader.table.today.last_played
    days = reading.past_days(reader.request, reader.table, [month_of(last)]) if last != date.min else []
    return [reader.day(day) for day in days[-1:]]
