"""Everything that the bot says exists in both of its languages."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

Language = Literal["ja", "en"]


@dataclass(frozen=True)
class Text:
    ja: str
    en: str

    def say(self, language: Language, /, **fields: object) -> str:
        """This text in one language. Fields are filled in once, so typed braces stay text."""
        wording = self.ja if language == "ja" else self.en
        if not fields:
            return wording
        return wording.format_map(
            {key: value.say(language) if isinstance(value, Text) else value for key, value in fields.items()}
        )

    def fill(self, **fields: object) -> "Text":
        """With all of its fields filled in, in both languages."""
        return Text(self.say("ja", **fields), self.say("en", **fields))


def listed(names: Iterable[str], language: Language) -> str:
    return ("・" if language == "ja" else ", ").join(names)
