"""A person's fill history, drug by drug."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from datetime import date

from memory.medicines import Medicine as Medicine
from memory.medicines import Spellings, families
from memory.near_fills import SAME_FILL_DAYS, told_twice
from memory.records import FillRecord, Person
from validator.names import may_be_short_for, same_drug
from validator.supply import PastFill


def medicine_of(fill: FillRecord) -> Medicine:
    return Medicine(fill.medication, fill.ndc)


def _spellings(person: Person) -> Spellings:
    return Spellings(map(medicine_of, person.fills))


def same_medicine(person: Person, one: Medicine, other: Medicine) -> bool:
    """By name, by NDC, or through a fill that ties the two names together."""
    return one.is_directly(other) or _spellings(person).same(one, other)


def fills_of(person: Person, medicine: Medicine) -> list[FillRecord]:
    """In order, reversed ones included."""
    matching = _spellings(person).of(medicine)
    return sorted((f for f in person.fills if medicine_of(f) in matching), key=lambda f: f.day)


def longer_name(person: Person, medicine: Medicine, filled: date | None) -> Medicine | None:
    """“Lantus Solostar” for “Lantus”, if a file has it on that very day and none has “Lantus”."""
    that_day = {medicine_of(f) for f in person.fills if f.imported and f.day == filled}
    longer = [each for each in that_day if may_be_short_for(medicine.name, each.name)]
    if len(longer) != 1 or any(fill.imported for fill in fills_of(person, medicine)):
        return None
    return longer[0]


def fills_for_chase(person: Person, medicine: Medicine, filled: date | None) -> list[FillRecord]:
    """As `fills_of`, with those under the longer name that a chase's last fill points to."""
    fills = fills_of(person, medicine)
    if longer := longer_name(person, medicine, filled):
        fills = sorted(dict.fromkeys(fills + fills_of(person, longer)), key=lambda f: f.day)
    return fills


def could_mean(person: Person, medicine: Medicine) -> list[str]:
    """The strengths, forms or salts that a bare name could be, where there is more than one."""
    known = _spellings(person)
    return sorted(set(known.variants(m for m in known.all if same_drug(m.name, medicine.name))))


def histories(person: Person) -> list[list[FillRecord]]:
    by_spelling: dict[Medicine, list[int]] = defaultdict(list)
    for place, fill in enumerate(person.fills):
        by_spelling[medicine_of(fill)].append(place)
    family_of, found = families(by_spelling), []
    for medicine in sorted(by_spelling, key=lambda each: -len(each.name)):
        if medicine in by_spelling:
            alike = family_of[medicine].of(medicine) | {medicine}
            places = sorted(place for each in alike for place in by_spelling.pop(each, ()))
            found.append(sorted((person.fills[n] for n in places), key=lambda fill: fill.day))
    return sorted(found, key=lambda history: named(history).title.casefold())


def named(history: list[FillRecord]) -> Medicine:
    """As its latest fill with a name has it."""
    return medicine_of(next((f for f in reversed(history) if f.medication), history[-1]))


def last_unmeasured(fills: list[FillRecord], before: date = date.max) -> date | None:
    """The day of the latest fill whose days supply nobody has given."""
    live = [fill for fill in fills if not fill.reversed and fill.day < before]
    measured = {fill.day for fill in live if fill.measured}
    # A file may date a fill that is known from elsewhere a little differently.
    stated = [f.day for f in fills if f.measured and not (f.reversed or f.imported)]
    unknown = (day for day in {fill.day for fill in live} - measured)
    return max(
        (day for day in unknown if all(abs((day - near).days) > SAME_FILL_DAYS for near in stated)),
        default=None,
    )


def counted(fills: list[FillRecord], before: date = date.max) -> tuple[PastFill, ...]:
    """Those that supplied medicine. Two spellings of one day's fill count once.

    Nothing can be added up across a fill of unknown length, so the count starts after it.
    """
    after = last_unmeasured(fills, before) or date.min
    twice = told_twice(fills)
    live = {fill.day: fill for f in fills if not f.reversed and (fill := f.measured)}
    for left_out, day in twice.items():
        other, kept = live.pop(left_out), live[day]
        live[day] = replace(
            kept,
            counted_end=kept.counted_end or other.counted_end,
            medicine_days=kept.medicine_days or other.medicine_days,
        )
    return tuple(fill for day, fill in live.items() if after < day < before)


def apart_from(fills: Iterable[FillRecord], case_ids: Collection[str]) -> Iterator[FillRecord]:
    """The fills without what these cases said of them."""
    for fill in fills:
        if fill.case_id not in case_ids:
            yield fill
        elif fill.imported:
            yield replace(fill, fill=fill.day, case_id=None)


def apart_from_case(fills: Iterable[FillRecord], case_id: str | None) -> list[FillRecord]:
    """A case may correct its own fill, but not one that has been reversed."""
    return [
        kept
        for fill in fills
        for kept in apart_from([fill], [case_id] if case_id and not fill.reversed else [])
    ]


def with_fill(person: Person, fill: FillRecord) -> Person:
    return replace(person, fills=(*(f for f in person.fills if f.id != fill.id), fill))


def without_fills(person: Person, ids: set[str]) -> Person:
    return replace(person, fills=tuple(fill for fill in person.fills if fill.id not in ids))
