"""What the chat and the page both say is written once, and no sentence has a blank that nobody fills."""

import ast
import re
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path
from string import Formatter

import chabudai
from chabudai.app.games import HOSTED
from chabudai.games.base import Refused
from chabudai.language import Text
from chabudai.web import refusals
from chabudai.web.bundle import shared_sentence
from chabudai.wording import REFUSALS

SOURCE = Path(chabudai.__file__).parent
SCRIPTS = {path: path.read_text(encoding="utf-8") for path in SOURCE.glob("web/**/*.js")}
PAGES = {game.words.game: game.page for game in HOSTED}
IN_CHAT = REFUSALS | {reason: text for game in HOSTED for reason, text in game.chat.help.refusals.items()}
STRING = r"""("(?:[^"\\]|\\.)*"|'[^']*'|`[^`]*`)"""


def nodes(pattern, naming):
    for path in SOURCE.glob(pattern):
        if re.search(naming, source := path.read_text(encoding="utf-8")):
            yield from ((path, node) for node in ast.walk(ast.parse(source)))


def is_call(node, name):
    return isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] == name


def written_in(folder):
    return [
        Text(*(argument.value for argument in node.args))
        for _, node in nodes(f"{folder}/**/*.py", "Text")
        if is_call(node, "Text") and all(isinstance(argument, ast.Constant) for argument in node.args)
    ]


def written_for_the_page():
    found = (re.findall(rf"\bt\(\s*{STRING},\s*{STRING}", script) for script in SCRIPTS.values())
    return [Text(ja[1:-1], en[1:-1]) for pairs in found for ja, en in pairs] + written_in("web")


def fields(text):
    return {name for wording in (text.ja, text.en) for _, name, _, _ in Formatter().parse(wording) if name}


@cache
def words(wording):
    return re.findall(r"\w+", re.sub(r"\$?\{[^}]*\}", " _ ", wording).lower())


def is_alike(one, other):
    """The same Japanese, or nearly the same in both languages, whatever the pictures, stops and fields."""
    if len(set(words(one.ja)) - {"_"}) < 2 or set(words(one.ja)).isdisjoint(words(other.ja)):
        return False  # A single word may be a label here and a command there.
    ja, en = (
        SequenceMatcher(None, "".join(words(a)), "".join(words(b))).ratio()
        for a, b in ((one.ja, other.ja), (one.en, other.en))
    )
    return ja == 1 or min(ja, en) > 0.85


def test_no_sentence_is_written_both_for_the_page_and_for_the_chat():
    page, chat, shared = written_for_the_page(), written_in("chat"), written_in("wording")
    assert min(len(page), len(chat), len(shared)) > 100
    twice = [f"{one.ja} = {other.ja}" for one in page for other in chat + shared if is_alike(one, other)]
    assert not twice, f"Write each in chabudai/wording, for the script's say or caption: {twice}"


def test_a_sentence_that_has_drifted_is_still_found():
    chat = Text("あたり！ {name}、\nもっと あてる？ まもる？", "A hit! {name}, guess another or defend?")
    assert is_alike(Text("あたり！ もっと あてる？ まもる？", "A hit! Guess another, or defend?"), chat)


def keys_of_object(source):
    """Of the object that the source begins with, if it does."""
    flat, depth = "", 0
    for character in re.sub(STRING, "0", source) if source.startswith("{") else "":
        depth += (character in "([{") - (character in ")]}")
        if depth == 0:
            break
        flat += character if depth == 1 else ""
    return set(re.findall(r"[{,]\s*(\w+)", flat))


def test_the_script_names_sentences_that_exist_and_gives_each_its_fields():
    calls = [
        (path.name, found[1], found[2], script[found.end() :])
        for path, script in SCRIPTS.items()
        if path.name != "language.js"
        for found in re.finditer(r'(?<![.\w])(say|caption)\(\s*(?:"([\w.]+)",?\s*)?', script)
    ]
    assert len(calls) > 50
    for file, function, name, rest in calls:
        assert name, f"{file}: write the sentence's name out in the call"
        text = shared_sentence(name)
        assert keys_of_object(rest) == fields(text), (file, name)
        has_picture = all(re.match(r"[^\w\s{]+ ", wording) for wording in (text.ja, text.en))
        assert function == "say" or has_picture, f"{file}: {name} has no picture for caption to drop"


def refusals_made():
    """Each place that names a reason other than to look it up, with the details that it gives."""
    reasons = {reason.name: reason for reason in IN_CHAT}
    assert len(reasons) == len(IN_CHAT)
    for path, node in nodes("**/*.py", "Reason|Objection"):
        if isinstance(node, ast.Compare | ast.MatchValue | ast.Subscript | ast.Set | ast.Tuple | ast.IfExp):
            continue
        details = {keyword.arg for keyword in node.keywords} if is_call(node, "Refused") else set()
        named = list(node.values if isinstance(node, ast.Dict) else ast.iter_child_nodes(node))
        for child in named:
            if isinstance(child, ast.IfExp):
                named += [child.body, child.orelse]
            elif isinstance(child, ast.Attribute) and ast.unparse(child.value).endswith(
                ("Reason", "Objection")
            ):
                yield f"{path.relative_to(SOURCE)}:{child.lineno}", reasons[child.attr], details


def test_every_refusal_has_the_details_that_its_sentences_name():
    made = list(refusals_made())
    assert len(made) > 80
    for place, reason, details in made:
        assert fields(IN_CHAT[reason]) - {"awaited"} <= details, place
        for language in ("ja", "en"):
            said = refusals.message(Refused(reason, **dict.fromkeys(details, 1)), PAGES, language)
            assert "{" not in said, place


def test_no_refusal_on_the_page_says_what_to_type_unless_only_a_chat_will_do():
    about_the_chat = {
        *("PASSPHRASE_NEEDED", "MEMBERS_ONLY", "ALREADY_ADMITTED", "DEAD_LINK", "ADVICE_IS_OFF"),
        *("ALREADY_PLAYING", "CARD_NEEDED", "CARD_EXISTS", "TOO_MANY_CARDS", "NO_SUCH_OWN_CARD"),
    }
    said = {
        reason.name: refusals.message(Refused(reason, **dict.fromkeys(details, 1)), PAGES, "en")
        for _, reason, details in refusals_made()
    }
    assert {name for name, sentence in said.items() if '"' in sentence} <= about_the_chat
