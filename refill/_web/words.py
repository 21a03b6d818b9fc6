"""The app's words in the visitor's language. English is the key to the Spanish."""

import tomllib
from collections.abc import Mapping
from datetime import date
from functools import cache
from pathlib import Path

from markupsafe import Markup

from packet import spanish
from packet.plan_words import short_day
from packet.spanish.sentences import pieces_of
from refill._web.plain import plain
from validator.words import in_words, month_day_year

LANGUAGES = ("en", "es")


def later(english: str) -> str:
    """Marks a text that is translated where it is shown."""
    return english


@cache
def catalogue() -> dict[str, str]:
    return tomllib.loads(Path(__file__).with_name("spanish.toml").read_text(encoding="utf-8"))


def preferred(accept_language: str) -> str:
    """Browsers list languages best first."""
    asked = (part.strip()[:2].lower() for part in accept_language.split(","))
    return next((code for code in asked if code in LANGUAGES), LANGUAGES[0])


class Words:
    def __init__(self, language: str) -> None:
        self.language = language
        self.is_spanish = language == "es"
        self._own = catalogue() if self.is_spanish else {}

    def __call__(self, english: str, /, **values: object) -> str:
        return self._own.get(english, english).format(**values)

    def count(self, one: str, many: str, n: int, /, **values: object) -> str:
        return self(one if n == 1 else many, n=f"{n:,}", **values)

    def day(self, day: date) -> str:
        return spanish.spanish_date(day) if self.is_spanish else in_words(day)

    def dated(self, day: date) -> str:
        return spanish.spanish_date(day, weekday=False) if self.is_spanish else month_day_year(day)

    def short_day(self, day: date, today: date) -> str:
        """With the year only where it could be in doubt."""
        short = spanish.spanish_short_day(day) if self.is_spanish else short_day(day)
        return short if abs((day - today).days) < 150 else f"{short}, {day.year}"

    def said(self, text: object) -> str:
        """One of the core's sentences, as plain text."""
        return "".join(piece for piece, _ in self._pieces(str(text)))

    def say(self, text: object, theirs: Mapping[str, str] | None = None) -> Markup:
        """The same for a page, where a sentence left in English is marked for screen readers.

        `theirs` is what the family is known to have written, which stays as it is.
        """
        return Markup("").join(
            piece if is_done else Markup('<span lang="en">{}</span>').format(piece)
            for piece, is_done in self._pieces(str(text), theirs)
        )

    def _pieces(self, text: str, theirs: Mapping[str, str] | None = None) -> list[tuple[str, bool]]:
        text = plain(text)
        if not self.is_spanish or text in self._own:
            return [(self._own.get(text, text), True)]
        return pieces_of(text, theirs or {})
