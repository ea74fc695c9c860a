"""The structure of a Flex message."""

from typing import Any

from chabudai.playground.line.limits.actions import action
from chabudai.playground.line.limits.checks import (
    Check,
    Invalid,
    all_of,
    array,
    boolean,
    by_type,
    integer,
    matching,
    one_of,
    record,
    text,
    typed,
    url,
)
from chabudai.playground.line.wire import Json

_BLOCKS = ("header", "hero", "body", "footer")
_NUMBER = r"\d+(?:\.\d+)?"
_GAPS = "none|xs|sm|md|lg|xl|xxl"
_SIZES = "xxs|xs|sm|md|lg|xl|xxl|3xl|4xl|5xl"
_WIDTHS = "none|light|normal|medium|semi-bold|bold"

_COLOR = matching("#[0-9A-Fa-f]{6}(?:[0-9A-Fa-f]{2})?", "#RRGGBB or #RRGGBBAA")
_GAP = matching(f"{_GAPS}|{_NUMBER}px", f"px or {_GAPS}")
_PADDING = matching(f"{_GAPS}|{_NUMBER}(?:px|%)", f"px, % or {_GAPS}")
_OFFSET = matching(f"{_GAPS}|-?{_NUMBER}(?:px|%)", f"px, % or {_GAPS}")
_LENGTH = matching(f"{_NUMBER}(?:px|%)", "px or %")
_FONT_SIZE = matching(f"{_SIZES}|{_NUMBER}px", f"px or {_SIZES}")
_RATIO = matching(f"{_NUMBER}:{_NUMBER}", "width:height")
_HTTPS = url(2000, "https")
_ALIGN = one_of("start", "center", "end")
_GRAVITY = one_of("top", "center", "bottom")
_ACTION = action(40)

_SIDES = ("Top", "Bottom", "Start", "End")
_PLACED = {
    "margin": _GAP,
    "position": one_of("relative", "absolute"),
    **{f"offset{side}": _OFFSET for side in _SIDES},
}
_FLEXIBLE = {**_PLACED, "flex": integer()}
_FITTED = {"gravity": _GRAVITY, "adjustMode": one_of("shrink-to-fit"), "scaling": boolean}
_FONT = {
    "size": _FONT_SIZE,
    "color": _COLOR,
    "weight": one_of("regular", "bold"),
    "style": one_of("normal", "italic"),
    "decoration": one_of("none", "underline", "line-through"),
}


def _says_something(component: Json) -> None:
    if "text" not in component and not component.get("contents"):
        raise Invalid("must be non-empty text", "text")


_TEXT = all_of(
    typed(
        {},
        {
            **_FLEXIBLE,
            **_FITTED,
            **_FONT,
            "text": text(),
            "contents": array(by_type(span=typed({"text": text()}, _FONT))),
            "align": _ALIGN,
            "wrap": boolean,
            "maxLines": integer(),
            "lineSpacing": matching(f"{_NUMBER}px", "px"),
            "action": _ACTION,
        },
    ),
    _says_something,
)
_BUTTON = typed(
    {"action": action(40, needs_label=True)},
    {
        **_FLEXIBLE,
        **_FITTED,
        "color": _COLOR,
        "style": one_of("link", "primary", "secondary"),
        "height": one_of("sm", "md"),
    },
)
_IMAGE = typed(
    {"url": _HTTPS},
    {
        **_FLEXIBLE,
        "align": _ALIGN,
        "gravity": _GRAVITY,
        "size": matching(f"{_SIZES}|full|{_NUMBER}(?:px|%)", f"px, %, full or {_SIZES}"),
        "aspectRatio": _RATIO,
        "aspectMode": one_of("fit", "cover"),
        "backgroundColor": _COLOR,
        "animated": boolean,
        "action": _ACTION,
    },
)
_ICON = typed({"url": _HTTPS}, {**_PLACED, "size": _FONT_SIZE, "aspectRatio": _RATIO, "scaling": boolean})
_SEPARATOR = typed({}, {"margin": _GAP, "color": _COLOR})
_FILLER = typed({}, {"flex": integer()})
_GRADIENT = typed(
    {"angle": matching(f"{_NUMBER}deg", "degrees"), "startColor": _COLOR, "endColor": _COLOR},
    {"centerColor": _COLOR, "centerPosition": matching(f"{_NUMBER}%", "%")},
)


def _box_of(child: Check) -> Check:
    return typed(
        {"layout": one_of("horizontal", "vertical", "baseline"), "contents": array(child)},
        {
            **_FLEXIBLE,
            **{f"padding{side}": _PADDING for side in ("All", *_SIDES)},
            **dict.fromkeys(("width", "height", "maxWidth", "maxHeight"), _LENGTH),
            "spacing": _GAP,
            "cornerRadius": _GAP,
            "backgroundColor": _COLOR,
            "background": by_type(linearGradient=_GRADIENT),
            "borderColor": _COLOR,
            "borderWidth": matching(f"{_WIDTHS}|{_NUMBER}px", f"px or {_WIDTHS}"),
            "justifyContent": one_of(
                "flex-start", "center", "flex-end", "space-between", "space-around", "space-evenly"
            ),
            "alignItems": one_of("flex-start", "center", "flex-end"),
            "action": _ACTION,
        },
    )


def _box(box: Any) -> None:
    (_BASELINE_BOX if box.get("layout") == "baseline" else _PLAIN_BOX)(box)


_BASELINE_BOX: Check = _box_of(by_type(icon=_ICON, text=_TEXT, filler=_FILLER))
_PLAIN_BOX: Check = _box_of(
    by_type(box=_box, button=_BUTTON, image=_IMAGE, text=_TEXT, separator=_SEPARATOR, filler=_FILLER)
)


def _is_anchored(block: Json) -> None:
    if block.get("position") == "absolute":
        raise Invalid("a block cannot be absolute", "position")
    if any(first.get("position") == "absolute" for first in block.get("contents", [])[:1]):
        raise Invalid("a block's first child cannot be absolute", "contents", 0, "position")


def _has_a_block(bubble: Json) -> None:
    if not any(block in bubble for block in _BLOCKS):
        raise Invalid("At least one block must be specified")


def _is_of_one_size(carousel: Json) -> None:
    if len({bubble.get("size", "mega") for bubble in carousel["contents"]}) > 1:
        raise Invalid("bubbles must all have the same size", "contents")


_BLOCK_STYLE = record({}, {"backgroundColor": _COLOR, "separator": boolean, "separatorColor": _COLOR})
_BUBBLE = all_of(
    typed(
        {},
        {
            **dict.fromkeys(("header", "body", "footer"), all_of(by_type(box=_box), _is_anchored)),
            "hero": all_of(by_type(box=_box, image=_IMAGE), _is_anchored),
            "size": one_of("nano", "micro", "deca", "hecto", "kilo", "mega", "giga"),
            "direction": one_of("ltr", "rtl"),
            "styles": record({}, dict.fromkeys(_BLOCKS, _BLOCK_STYLE)),
            "action": _ACTION,
        },
    ),
    _has_a_block,
)
CONTAINER = by_type(
    bubble=_BUBBLE,
    carousel=all_of(typed({"contents": array(by_type(bubble=_BUBBLE), 1, 12)}), _is_of_one_size),
)
