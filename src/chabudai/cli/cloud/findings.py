"""What a check found, and what to do about it."""

from dataclasses import dataclass
from enum import StrEnum


class Health(StrEnum):
    FINE = "ok"
    NOTE = "note"
    BROKEN = "FAIL"


@dataclass(frozen=True)
class Finding:
    health: Health
    fact: str
    remedy: str = ""

    def __str__(self) -> str:
        return f"{self.health:<5} {self.fact}" + (f"\n      {self.remedy}" if self.remedy else "")


def fine(fact: str) -> Finding:
    return Finding(Health.FINE, fact)


def note(fact: str, remedy: str) -> Finding:
    return Finding(Health.NOTE, fact, remedy)


def broken(fact: str, remedy: str) -> Finding:
    return Finding(Health.BROKEN, fact, remedy)
