"""What a tap may do."""

from chabudai.playground.line.limits.checks import (
    Check,
    Invalid,
    all_of,
    by_type,
    grapheme_length,
    one_of,
    record,
    text,
    typed,
    url,
)
from chabudai.playground.line.wire import Json

_SHOWN_TEXT = text(300, grapheme_length)
_URI = url(1000, "http", "https", "line", "tel")


def _postback_options_agree(postback: Json) -> None:
    if "text" in postback and "displayText" in postback:
        raise Invalid("cannot be used together with displayText", "text")
    if "fillInText" in postback and postback.get("inputOption") != "openKeyboard":
        raise Invalid("needs inputOption openKeyboard", "fillInText")


def action(label_limit: int, *, needs_label: bool = False, quick_reply: bool = False) -> Check:
    label = {"label": text(label_limit, grapheme_length)}

    def kind(required: dict[str, Check], **optional: Check) -> Check:
        return typed(required | label, optional) if needs_label else typed(required, optional | label)

    postback = kind(
        {"data": text(300)},
        displayText=_SHOWN_TEXT,
        text=_SHOWN_TEXT,
        fillInText=_SHOWN_TEXT,
        inputOption=one_of("closeRichMenu", "openRichMenu", "openKeyboard", "openVoice"),
    )
    picker = kind(
        {"data": text(300), "mode": one_of("date", "time", "datetime")},
        initial=text(),
        min=text(),
        max=text(),
    )
    quick_reply_only = ("camera", "cameraRoll", "location") if quick_reply else ()
    return by_type(
        message=kind({"text": _SHOWN_TEXT}),
        postback=all_of(postback, _postback_options_agree),
        uri=kind({"uri": _URI}, altUri=record({"desktop": _URI})),
        datetimepicker=picker,
        clipboard=kind({"clipboardText": text(1000)}),
        **dict.fromkeys(quick_reply_only, kind({})),
    )
