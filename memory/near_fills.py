"""Fills so close together that they may be one pickup, which must not double the supply."""

from collections.abc import Iterable
from datetime import date
from itertools import pairwise

from memory.records import FillRecord
from validator.supply import PastFill

# The day billed and the day picked up can be a weekend apart.
SAME_FILL_DAYS = 3
# A shorter one may really be followed that soon, by the rest of a partial fill.
_SHORTEST_WHOLE_FILL = 14


def could_be_one(earlier: PastFill, later: PastFill, within: int = SAME_FILL_DAYS) -> bool:
    """Leaves aside whether the later is said to be an extra one."""
    was_gone = earlier.counted_end is not None and earlier.counted_end <= later.day
    return (
        0 < (later.day - earlier.day).days <= within
        and min(earlier.days_supply, later.days_supply) >= _SHORTEST_WHOLE_FILL
        and not (was_gone or later.dose_change)
    )


def _in_order(fills: Iterable[FillRecord]) -> list[tuple[PastFill, FillRecord]]:
    live = ((fill, f) for f in fills if not f.reversed and (fill := f.measured))
    return sorted(live, key=lambda each: each[0].day)


def told_twice(fills: Iterable[FillRecord]) -> dict[date, date]:
    """Where two sources date one fill differently: the day that is left out, and the one counted.

    The later is counted, so that the refill date is not too soon.
    """
    return {
        earlier.day: later.day
        for (earlier, one), (later, other) in pairwise(_in_order(fills))
        if could_be_one(earlier, later)
        and earlier.days_supply == later.days_supply
        and (one.imported, bool(one.case_id)) != (other.imported, bool(other.case_id))
        and not later.override
    }


def in_doubt(fills: list[FillRecord]) -> tuple[FillRecord, FillRecord] | None:
    """The latest two that still add to the supply, though no plan would pay for both unasked."""
    twice, found, ends = told_twice(fills), None, 0
    live = [each for each in _in_order(fills) if each[0].day not in twice]
    for (earlier, one), (later, other) in pairwise(live):
        ends = max(ends, earlier.day.toordinal()) + earlier.days_supply
        ends = earlier.counted_end.toordinal() if earlier.counted_end else ends
        # Marking one received early also makes it an override, and a file may date it sooner.
        is_unsure = one.imported and not earlier.override and could_be_one(earlier, later)
        if ends <= later.day.toordinal():
            found = None
        elif could_be_one(earlier, later, earlier.days_supply // 3):
            found = (one, other) if is_unsure or not later.override else found
    return None if live and live[-1][0].counted_end else found
