"""Adding, reversing and removing fills."""

from dataclasses import dataclass, replace
from datetime import date

from job.people import find_or_new
from job.services import Services, retrying
from memory.fills import Medicine, could_mean, fills_of, medicine_of, with_fill, without_fills
from memory.recall import plan_digest, remembered_value
from memory.records import FillRecord, Person, new_id
from validator.errors import BadInput
from validator.supply import PastFill
from validator.words import month_day_year, shortened


@dataclass(frozen=True)
class NewFill:
    medicine: Medicine
    day: date
    days_supply: int
    medicine_days: int | None = None
    dose_change: bool = False
    override: bool = False


def with_new_fill(person: Person, new: NewFill) -> tuple[Person, FillRecord]:
    """The same drug on the same day is the same fill."""
    if strengths := could_mean(person, new.medicine):
        raise BadInput(f"That could be {' or '.join(strengths)}. Give the strength too.")
    fill = PastFill(
        new.day,
        new.days_supply,
        new.medicine_days,
        dose_change=new.dose_change,
        override=new.override,
    )
    for same in fills_of(person, new.medicine):
        if same.day == new.day and not same.reversed:
            if same.days_supply not in (None, new.days_supply):
                raise BadInput(
                    f"The fill of {month_day_year(new.day)} is already there, for "
                    f"{same.days_supply} days. To replace it, first: "
                    f"refill fills remove {same.id}"
                )
            # It keeps any NDC, which is what ties a brand to its generic name.
            kept = replace(
                same,
                medication=same.medication or new.medicine.name,
                ndc=same.ndc or new.medicine.ndc,
                fill=same.measured or fill,
            )
            return with_fill(person, kept), kept
    plan = plan_digest(remembered_value(person, "plan"))
    record = FillRecord(new_id(), new.medicine.name, new.medicine.ndc, fill, plan)
    return with_fill(person, record), record


def add_fill(services: Services, name: str | None, new: NewFill) -> tuple[FillRecord, bool]:
    """The fill, and whether it or its days supply is new."""

    def attempt() -> tuple[FillRecord, bool]:
        before = find_or_new(services.store, name)
        person, record = with_new_fill(before, new)
        services.store.save(person)
        return record, not any(f.id == record.id and f.measured for f in before.fills)

    return retrying(attempt)


def _fill_named(services: Services, typed: str) -> tuple[Person, FillRecord]:
    start = typed.strip().lower()
    fills = ((person, fill) for person in services.store.people() for fill in person.fills)
    found = [pair for pair in fills if len(start) >= 4 and pair[1].id.startswith(start)]
    if len(found) != 1:
        raise BadInput(f'There is no fill "{shortened(typed)}". To list them: refill fills list')
    return found[0]


def reverse_fill(services: Services, typed_id: str) -> FillRecord:
    """The pharmacy took the claim back: it stays listed, and counts for nothing."""

    def attempt() -> FillRecord:
        person, fill = _fill_named(services, typed_id)
        services.store.save(with_fill(person, replace(fill, reversed=True)))
        return replace(fill, reversed=True)

    return retrying(attempt)


def amend_fill(services: Services, typed_id: str, new: NewFill) -> None:
    """Another day or days supply for a fill. What was counted from the old ones is dropped."""

    def attempt() -> None:
        person, old = _fill_named(services, typed_id)
        others = (fill for fill in fills_of(person, medicine_of(old)) if fill is not old)
        if any(fill.day == new.day and not fill.reversed for fill in others):
            raise BadInput("This medicine has another fill on that day. Remove one of the two.")
        if (old.day, old.days_supply) == (new.day, new.days_supply):
            return
        was = old.measured or PastFill(new.day, new.days_supply)
        fill = replace(was, day=new.day, days_supply=new.days_supply, counted_end=None)
        # It no longer follows the case that stated it, and now outranks that case.
        services.store.save(with_fill(person, replace(old, fill=fill, case_id=None)))

    retrying(attempt)
    services.store.scrub()


def remove_fill(services: Services, typed_id: str) -> FillRecord:
    def attempt() -> FillRecord:
        person, fill = _fill_named(services, typed_id)
        services.store.save(without_fills(person, {fill.id}))
        return fill

    fill = retrying(attempt)
    services.store.scrub()
    return fill
