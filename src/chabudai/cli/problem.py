"""A failure that the user can mend."""


class Problem(Exception):
    """Shown as it is, without a traceback, so it says what is wrong and what to do."""
