"""Dates in Spanish, spelled out so that they are the same under every locale."""

import re
from datetime import date

from validator import words

WEEKDAYS = ("lunes", "martes", "miércoles", "jueves", "viernes", "sábado", "domingo")
MONTHS = (
    "enero", "febrero", "marzo", "abril", "mayo", "junio",
    "julio", "agosto", "septiembre", "octubre", "noviembre", "diciembre",
)  # fmt: skip

_NAMES = dict(zip((*words.WEEKDAYS, *words.MONTHS), (*WEEKDAYS, *MONTHS), strict=True))
_SHORT_NAMES = {english[:3]: spanish[:3] for english, spanish in _NAMES.items()}
_LONG = re.compile(
    rf"(?:({'|'.join(words.WEEKDAYS)}), )?({'|'.join(words.MONTHS)}) (\d\d?), (\d{{1,4}})\b"
)
_SHORT = re.compile(
    rf"({'|'.join(name[:3] for name in words.WEEKDAYS)}), "
    rf"({'|'.join(name[:3] for name in words.MONTHS)}) (\d\d?)\b"
)


def spanish_date(day: date, *, weekday: bool = True) -> str:
    lead = f"{WEEKDAYS[day.weekday()]}, " if weekday else ""
    return f"{lead}{day.day} de {MONTHS[day.month - 1]} de {day.year}"


def spanish_short_day(day: date) -> str:
    return f"{WEEKDAYS[day.weekday()][:3]} {day.day} {MONTHS[day.month - 1][:3]}"


def date_at(text: str, start: int) -> tuple[int, str] | None:
    """Where an English date ends, and its Spanish. Word for word: no date is worked out again."""
    if found := _LONG.match(text, start):
        weekday, month, day, year = found.groups()
        lead = f"{_NAMES[weekday]}, " if weekday else ""
        return found.end(), f"{lead}{day} de {_NAMES[month]} de {year}"
    if found := _SHORT.match(text, start):
        weekday, month, day = found.groups()
        return found.end(), f"{_SHORT_NAMES[weekday]} {day} {_SHORT_NAMES[month]}"
    return None
