"""What needs doing today, most urgent first."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from job.cases import medicine_in, refilled_since
from job.followup import latest_step, step_on
from job.intake import Intake
from job.overview import Overview, Supply
from job.services import Services
from job.status import call_of
from memory.fills import fills_of
from memory.records import Attention, Case, Person
from packet.next_step import NEARING_RUN_OUT_DAYS
from packet.script import write_script
from validator.errors import BadInput
from validator.outlook import assess, missing

# Time enough for a prescriber to answer.
_NOTICE_DAYS = 14


class Task(StrEnum):
    NO_PACKET = "no_packet"
    CALL = "call"
    CONFIRM_RECEIVED = "confirm_received"
    RAN_OUT = "ran_out"
    GAP_AHEAD = "gap_ahead"
    RENEW = "renew"
    REFILL = "refill"


@dataclass(frozen=True)
class Todo:
    task: Task
    person: Person
    medication: str
    is_urgent: bool
    case: Case | None = None
    supply: Supply | None = None
    # For a call, what to ask.
    step: str = ""


def todos(overviews: list[Overview], today: date) -> list[Todo]:
    found = (todo for each in overviews for todo in _of_one(each, today))
    return sorted(found, key=lambda todo: (not todo.is_urgent, list(Task).index(todo.task)))


def step_due(case: Case, today: date) -> str | None:
    """What a follow-up says or, if the job has not run, would say. It stands until a call."""
    if not case.published or case.closed_on:
        return None
    if case.followup_due and case.followup_due <= today:
        return step_on(case, today).text
    is_answered = case.calls and case.calls[-1].on >= case.events[-1].on
    return None if is_answered else latest_step(case)


def is_out_of_date(services: Services, case: Case) -> bool:
    """Chased today, with what is now remembered and on record, it would come out otherwise."""
    intake, today = Intake(services, None), services.today()
    try:
        intake.reopen(case)
        facts = intake.facts()
        return bool(missing(facts, today)) or assess(facts, today) != case.current.outlook
    except BadInput:
        return True


def later_fill(person: Person, case: Case, today: date) -> date | None:
    fills = fills_of(person, medicine_in(case.current.facts))
    days = (f.day for f in fills if not f.reversed and refilled_since(case, f.day, today))
    return max(days, default=None)


def _of_one(overview: Overview, today: date) -> Iterator[Todo]:
    person = overview.person
    for case in overview.cases:
        if not case.closed_on and (todo := _for_case(person, case, today)):
            yield todo
    for supply in overview.supplies:
        is_chased = supply.open_case and not later_fill(person, supply.open_case, today)
        if not is_chased and (task := _for_supply(supply, today)):
            is_urgent = (supply.drug.runs_out - today).days <= NEARING_RUN_OUT_DAYS
            yield Todo(task, person, supply.record.name, is_urgent, supply=supply)


def _for_case(person: Person, case: Case, today: date) -> Todo | None:
    outlook = case.current.outlook
    if later_fill(person, case, today):
        return Todo(Task.CONFIRM_RECEIVED, person, case.medication, False, case)
    is_urgent = case.attention is Attention.ESCALATED or outlook.shortage
    is_urgent |= bool(outlook.runs_out and (outlook.runs_out - today).days <= NEARING_RUN_OUT_DAYS)
    if not case.published:
        return Todo(Task.NO_PACKET, person, case.medication, is_urgent, case)
    step = step_due(case, today)
    if not step and outlook.cannot_wait and not case.calls:
        step = write_script(call_of(case)).request
    return Todo(Task.CALL, person, case.medication, is_urgent, case, step=step) if step else None


def _for_supply(supply: Supply, today: date) -> Task | None:
    drug = supply.drug
    if drug.runs_out <= today:
        return Task.RAN_OUT
    if (drug.runs_out - today).days <= _NOTICE_DAYS:
        if supply.needs_prescription:
            return Task.RENEW
        if supply.coming_gap:
            return Task.GAP_AHEAD
    is_planned_later = bool(drug.planned) and today < drug.planned[0] <= drug.runs_out
    is_open = supply.pays_from is not None and supply.pays_from <= today
    return Task.REFILL if is_open and not is_planned_later else None
