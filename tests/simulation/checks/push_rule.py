"""The rule for pushes as the guide states it, on purpose not imported from the bot."""

from calendar import monthrange

from tests.simulation.checks.clock import in_tokyo

NEWS, THE_DAYS_TOPIC, DRAWN_CARDS = 0.2, 0.7, 0.8
WAKING_HOURS = range(8, 22)
HOURS_OF_REMINDERS = range(9, 20)


def spare(run, family, share=NEWS):
    """How many pushes of a kind could go when the run began."""
    now, limit = in_tokyo(run.now), family.line.quota.limit
    days_gone = (now - now.replace(day=1, hour=0, minute=0, second=0)).total_seconds() / 86_400
    to_come = 1 - days_gone / monthrange(now.year, now.month)[1]
    return limit - run.pushes_used - limit * (0.1 + share * to_come)
