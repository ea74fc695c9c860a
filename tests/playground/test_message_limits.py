import json

import pytest

from tests.playground.scene import HELLO, box, bubble, button, card, carousel, flex, label

FAMILY = "👨‍👩‍👧"  # one grapheme, eight UTF-16 units
EVERYONE = {"type": "mention", "mentionee": {"type": "all"}}


def validate(scene, *messages):
    return scene.call("POST", "message/validate/reply", {"messages": list(messages)})


def text_v2(text, **substitution):
    return {"type": "textV2", "text": text, "substitution": substitution}


def quick_replies(count, text="あ"):
    item = {"type": "action", "action": {"type": "message", "label": text, "text": "あ"}}
    return {**HELLO, "quickReply": {"items": [item] * count}}


def bubble_of(size):
    empty = len(json.dumps(bubble(label("")), separators=(",", ":")))
    return bubble(label("x" * (size - empty)))


LIMITS = {
    "text, in UTF-16 units": (5000, lambda n: label("🎲" * 2000 + "あ" * (n - 4000))),
    "textV2": (5000, lambda n: text_v2("あ" * n)),
    "altText, in UTF-16 units": (1500, lambda n: flex(bubble(label()), "🎲" * 700 + "あ" * (n - 1400))),
    "button label, in graphemes": (40, lambda n: card(button(type="message", text="あ", label=FAMILY * n))),
    "action text, in graphemes": (300, lambda n: card(button(type="message", text=FAMILY * n))),
    "postback data": (300, lambda n: card(button(type="postback", data="🎲" * 100 + "a" * (n - 200)))),
    "displayText": (300, lambda n: card(button(type="postback", data="a", displayText=FAMILY * n))),
    "uri": (1000, lambda n: card(button(type="uri", uri="https://line.me/".ljust(n, "a")))),
    "quick replies": (13, quick_replies),
    "quick reply label": (20, lambda n: quick_replies(1, FAMILY * n)),
    "mentions": (20, lambda n: text_v2("{all}" * n, all=EVERYONE)),
    "substitution key": (20, lambda n: text_v2("あ", **{"k" * n: EVERYONE})),
    "bubbles": (12, lambda n: carousel(*[bubble(label())] * n)),
    "bubble bytes": (30_000, lambda n: flex(bubble_of(n))),
    "bubble bytes in a carousel": (30_000, lambda n: carousel(bubble_of(n))),
    "carousel bytes": (50_000, lambda n: carousel(bubble_of(25_000), bubble_of(n - 25_034))),
}


@pytest.mark.parametrize(("limit", "message_of"), LIMITS.values(), ids=LIMITS)
def test_a_limit_may_be_reached_but_not_passed(scene, limit, message_of):
    assert validate(scene, message_of(limit)).status == 200
    assert validate(scene, message_of(limit + 1)).status == 400


def test_a_request_holds_one_to_five_messages(scene):
    assert [validate(scene, *[HELLO] * count).status for count in (0, 1, 5, 6)] == [400, 200, 200, 400]


def test_escapes_count_towards_a_bubbles_size(scene):
    message = card(label("あ" * 6000))
    escaped = json.dumps({"messages": [message]})
    headers = {"Content-Type": "application/json"}
    assert validate(scene, message).status == 200
    assert scene.call("POST", "message/validate/reply", body=escaped, headers=headers).status == 400


FAULTS = {
    "empty text": (label(""), "text"),
    "empty altText": (flex(bubble(label()), ""), "altText"),
    "empty Flex text": (card(label("")), "contents[0].text"),
    "Flex text with nothing to say": (card({"type": "text", "contents": []}), "contents[0].text"),
    "empty span": (card(label(contents=[{"type": "span", "text": ""}])), "contents[0].contents[0].text"),
    "span outside a text": (card({"type": "span", "text": "あ"}), "contents[0].type"),
    "misspelt property": (card(label(colour="#000000")), "colour"),
    "null property": (card(label(color=None)), "color"),
    "background on a text": (card(label(backgroundColor="#000000")), "backgroundColor"),
    "short colour": (card(label(color="#fff")), "color"),
    "unknown weight": (card(label(weight="heavy")), "weight"),
    "font size in percent": (card(label(size="50%")), "size"),
    "font keyword as a gap": (card(box(spacing="xxs")), "spacing"),
    "width without a unit": (card(box(width="40")), "width"),
    "fractional flex": (card(label(flex=1.5)), "flex"),
    "box in a baseline box": (card(box(box(), layout="baseline")), "contents[0].type"),
    "action on a separator": (card({"type": "separator", "action": {}}), "action"),
    "absolute first child": (card(label(position="absolute")), "body.contents[0].position"),
    "bubble without blocks": (flex({"type": "bubble"}), "contents"),
    "bubbles of two sizes": (carousel(bubble(label()), bubble(label(), size="kilo")), "contents"),
    "button without a label": (
        card({"type": "button", "action": {"type": "message", "text": "あ"}}),
        "label",
    ),
    "camera outside a quick reply": (card(button(type="camera")), "action.type"),
    "link that is not encoded": (card(button(type="uri", uri="https://line.me/?てふだ")), "uri"),
    "link with another scheme": (card(button(type="uri", uri="javascript:void(0)")), "uri"),
    "fillInText with no keyboard": (card(button(type="postback", data="a", fillInText="あ")), "fillInText"),
    "text with displayText": (card(button(type="postback", data="a", text="あ", displayText="あ")), ".text"),
    "lone opening brace": (text_v2("{ママ"), "text"),
    "lone closing brace": (text_v2("ママ}"), "text"),
    "undefined key": (text_v2("{who}"), "text"),
    "emoji off its $": (label("🎲$", emojis=[{"index": 1, "productId": "a", "emojiId": "1"}]), "index"),
}


@pytest.mark.parametrize(("message", "where"), FAULTS.values(), ids=FAULTS)
def test_a_bad_message_is_refused_and_the_fault_is_located(scene, message, where):
    response = validate(scene, HELLO, message)
    assert response.status == 400
    [detail] = response.json()["details"]
    assert detail["property"].startswith("messages[1]")
    assert detail["property"].endswith(where)


def test_doubled_braces_blank_tiles_and_later_overlays_are_accepted(scene):
    overlaid = card(box(), label(position="absolute", offsetTop="-2px", color="#00000080", size="10.5px"))
    emoji = label("🎲$", emojis=[{"index": 2, "productId": "a", "emojiId": "1"}])
    assert validate(scene, text_v2("{{{all}}}", all=EVERYONE), overlaid, emoji).status == 200
