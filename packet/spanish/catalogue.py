"""Loads the catalogues: tables of `"English pattern" = "Spanish pattern"`.

`[sentence]` holds what may stand among other sentences, and `[phrase]` what must be the whole
text. Any other table is a kind of placeholder, and a table may go on in several files.

    {party}         an entry of the table `[party]`; a second in one pattern is {party2}
    {date}  {n}     a date in any of the core's forms; a number
    {name}  {text}  the user's own words, kept as they are: a short stretch; one of any length
    {word}          the same, with no space in it
    {theirs}        the same, but only what the caller has said is the user's
    [ and so on]    optional. The two languages have the same number of these, in the same order
"""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from pathlib import Path

# Patterns are looked up by this many of their first letters.
KEY_LENGTH = 4
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_OPTIONAL = re.compile(r"\[([^\]]*)\]")


@dataclass(frozen=True)
class Slot:
    name: str
    kind: str
    # The English between this placeholder and the next.
    then: str


@dataclass(frozen=True)
class Pattern:
    lead: str
    slots: tuple[Slot, ...]
    spanish: str
    # Its longest fixed stretch. A text without it cannot match.
    mark: str


@dataclass
class Table:
    by_lead: dict[str, list[Pattern]] = field(default_factory=dict)
    # Those with too short a lead to look up.
    others: list[Pattern] = field(default_factory=list)


def entries() -> Iterator[tuple[str, str, str]]:
    """Each kind, English and Spanish, with the optional parts spelled out both ways."""
    for file in sorted(Path(__file__).with_name("catalogues").glob("*.toml")):
        for kind, table in tomllib.loads(file.read_text(encoding="utf-8")).items():
            for english, spanish in table.items():
                for pair in zip(_forms(english), _forms(spanish), strict=True):
                    yield kind, *pair


@cache
def tables() -> dict[str, Table]:
    found: dict[str, Table] = defaultdict(Table)
    for kind, english, spanish in entries():
        pattern, table = _pattern(english, spanish), found[kind]
        if len(pattern.lead) < KEY_LENGTH:
            table.others.append(pattern)
        else:
            table.by_lead.setdefault(pattern.lead[:KEY_LENGTH], []).append(pattern)
    return dict(found)


def _forms(template: str) -> Iterator[str]:
    parts = _OPTIONAL.split(template)
    return map("".join, product(*(("", p) if n % 2 else (p,) for n, p in enumerate(parts))))


def _pattern(english: str, spanish: str) -> Pattern:
    parts = _PLACEHOLDER.split(english)
    named = zip(parts[1::2], parts[2::2], strict=True)
    slots = tuple(Slot(name, name.rstrip("0123456789"), then) for name, then in named)
    return Pattern(parts[0], slots, spanish, max(parts[::2], key=len))
