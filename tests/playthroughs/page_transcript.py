"""What a family's pages were answered, as text that can be read in a review."""

from collections import Counter
from itertools import count

from chabudai.playground.page_adapter import find_offer
from chabudai.web.http import compact
from tests.support.page import Page

LONGEST_LINE = 150
OFFERS_OF_A_KIND = 2


class RecordedPages:
    """Of each answer it takes down what differs from the last one for that seat."""

    def __init__(self, family):
        self._family, self._lines, self._last = family, [], {}
        self._keys = count()

    def looks(self, seat):
        state = self._page(seat).state(seat)
        self._take_down(f"seat {seat} looks", seat, state)
        return state

    def takes(self, seat, kind, **filled_in):
        """The first offer of this kind that agrees with what is filled in."""
        state = self._page(seat).state(seat)
        return self.posts(seat, find_offer(state["offers"], kind, **filled_in), state["step"])

    def posts(self, seat, offer, step):
        # A key seeds its move's chance, so it must not depend on the tests that ran before.
        answer = self._page(seat).post(offer, step, f"key-{next(self._keys):08}")
        posted = {name: value for name, value in offer.items() if name not in ("choices", "seat")}
        self._take_down(f"seat {seat} posts {compact(posted)}: {answer.status}", seat, answer.json)
        return answer.json

    @property
    def recording(self):
        return "\n".join(self._lines).strip() + "\n"

    def _page(self, seat):
        return Page.of(self._family.member_at(seat))

    def _take_down(self, what, seat, answer):
        was, self._last[seat] = self._last.get(seat, []), list(_lines(answer))
        self._lines += ["", what, *(f"    {line}" for line in self._last[seat] if line not in was)]


def _lines(answer):
    offers, kinds = answer.get("offers", ()), Counter()
    yield f"offers: {' '.join(f'{kind}*{n}' for kind, n in Counter(o['kind'] for o in offers).items())}"
    for offer in offers:
        kinds[offer["kind"]] += 1
        if kinds[offer["kind"]] <= OFFERS_OF_A_KIND:
            yield f"offer {compact(offer)}"
    for name in (name for name in answer if name != "offers"):
        yield from _fields(name, answer[name])


def _fields(path, value):
    if len(text := compact(value)) <= LONGEST_LINE or not isinstance(value, dict | list):
        yield f"{path} = {text}"
        return
    for key, part in value.items() if isinstance(value, dict) else enumerate(value):
        yield from _fields(f"{path}.{key}", part)
