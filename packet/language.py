"""What a printed page needs to know of its language. The English is the core's own."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from packet import phrases
from packet.spanish import dates, sheet
from packet.spanish.sentences import said
from validator import words


@dataclass(frozen=True)
class Language:
    tag: str
    say: Callable[[str], str]
    quoted: Callable[[str], str]
    months: tuple[str, ...]
    # From Sunday.
    weekday_letters: str
    # In points: the key dates' type, then the room for each kind of caption.
    key_date_size: float
    detail_width: float
    history_width: float
    date_width: float


ENGLISH = Language("en-US", str, phrases.quoted, words.MONTHS, "SMTWTFS", 10.5, 60, 84, 190)


def spanish_keeping(theirs: Mapping[str, str]) -> Language:
    """`theirs` maps what the family wrote to how it is shown."""
    months = tuple(month.capitalize() for month in dates.MONTHS)
    say = partial(said, theirs=theirs)
    return Language("es-US", say, sheet.quoted_in_spanish, months, "DLMMJVS", 10, 82, 86, 210)
