"""What every invocation owes LINE and Lambda, whatever it was asked."""

import json

WEBHOOK_TIMEOUT, ROUND_TIMEOUT = 10, 60
PAGE_STATUSES = (200, 304, 401, 403, 409)


class Sending:
    def __init__(self, family):
        self._line, self._group = family.line, family.group

    def check(self, run):
        timeout = WEBHOOK_TIMEOUT if run.request else ROUND_TIMEOUT
        assert run.seconds < timeout, "Lambda would have stopped the function"
        for line in map(json.loads, run.log.splitlines()):
            errors = {failure.get("error") for failure in line.get("failures", ())}
            assert errors <= {None, "Unavailable"}, f"The bot tripped over itself: {line}"
        refused = [call for call in self._line.calls if call.status == 400 and self._group.has_bot]
        unexpected = [call for call in refused if call.answer["message"] != "Invalid reply token"]
        assert not unexpected, f"LINE refused a message: {unexpected}"
        request = run.request
        fine = PAGE_STATUSES if request and request.http else (200,)
        assert run.status in fine or run.struck, "It failed with no fault in its way"
        # Erasing takes several writes, so a 500 may come between two. So may a page's first act of a day.
        if run.status == 500 and request and not (request.is_erasure or (request.daily and request.http)):
            assert not run.knows_it_wrote, "A failure after the save was answered with 500"
            assert not run.arrived("reply", "push"), "Something was sent of a move not saved"
