"""One medicine and its fills. Its address is the id of any one of them."""

from dataclasses import dataclass
from functools import partial

from starlette.responses import Response

from job import history, unfinished
from job.forgetting import remember
from job.overview import overview_of
from job.planning import set_stopped
from job.sample import SAMPLE_NAME, remove_sample
from job.services import Services
from memory.fills import fills_of, histories, named, told_twice
from memory.medicines import Medicine
from memory.records import Draft, FillRecord, Person
from memory.sharing import Action, Role
from refill._web.answers import days_typed
from refill._web.refusals import not_found
from refill._web.routing import Routes
from refill._web.visit import Visit
from refill._web.whose import chosen_person, real_people
from validator.facts import Fact, Facts, Source
from validator.names import is_short_for
from validator.typed import parse_days_supply, parse_fill_date, parse_text

routes = Routes()


@dataclass(frozen=True)
class Taken:
    person: Person
    medicine: Medicine
    # In order, reversed ones included.
    fills: list[FillRecord]
    # The one that the address names.
    fill: FillRecord


def taken(visit: Visit, fill_id: str) -> Taken:
    for person in visit.services.store.people():
        if fill := next((each for each in person.fills if each.id == fill_id), None):
            fills = next(fills for fills in histories(person) if fill in fills)
            return Taken(person, named(fills), fills, fill)
    raise not_found()


def _new_fill(visit: Visit, medicine: Medicine) -> history.NewFill:
    return history.NewFill(
        medicine,
        visit.parsed("date", partial(parse_fill_date, today=visit.today)),
        visit.parsed("days", lambda text: parse_days_supply(days_typed(text))),
        dose_change=bool(visit.form["dose_change"]),
        override=bool(visit.form["extra"]),
    )


def _spelled(person: Person | None, typed: str) -> Medicine:
    """A medicine goes by its latest fill's name, which “eliquis” must not shorten."""
    fills = fills_of(person, Medicine(typed)) if person else []
    known = named(fills).name if fills else typed
    return Medicine(known if is_short_for(typed, known) else typed)


@routes.form("/medicines/new", Role.EDITOR)
def add_medicine(visit: Visit) -> Response:
    def add(services: Services) -> None:
        history.add_fill(services, name, fill)
        if schedule:
            remember(services, name, "schedule", schedule, medicine.name)

    if visit.is_sent:
        with visit.trying():
            person, name = chosen_person(visit)
            medicine = _spelled(
                person, visit.parsed("medication", partial(parse_text, "medication"))
            )
            fill, schedule = _new_fill(visit, medicine), visit.form["schedule"]
            if schedule:
                visit.parsed("schedule", partial(visit.services.parse, "schedule"))
            if person:
                history.refuse_a_repeat(person, fill)
            if name != SAMPLE_NAME:
                remove_sample(visit.services)
            visit.change(Action.ADDED_FILL, add)
            return visit.go("/", "added")
    return visit.page("add_medicine", people=real_people(visit))


@routes.form("/medicines/{fill_id}/fill", Role.EDITOR)
def add_fill(visit: Visit, fill_id: str) -> Response:
    def seen() -> str:
        """Two people who each record the same pickup, a day apart, would double the supply."""
        return visit.mark([fill.id for fill in taken(visit, fill_id).fills])

    drug = taken(visit, fill_id)
    if visit.is_sent:
        with visit.trying():
            fill = _new_fill(visit, drug.medicine)
            whose = drug.person.name
            if visit.form["seen"] == seen():
                history.refuse_a_repeat(drug.person, fill)
            visit.change(Action.ADDED_FILL, lambda s: history.add_fill(s, whose, fill), seen)
            return visit.go("/", "added")
    paid = [fill for fill in drug.fills if not fill.reversed]
    return visit.page("add_fill", drug=drug, last=paid[-1] if paid else None, seen=seen())


@routes.page("/medicines/{fill_id}", Role.VIEWER)
def medicine(visit: Visit, fill_id: str) -> Response:
    drug = taken(visit, fill_id)
    overview = overview_of(visit.services, drug.person)
    supply = next((s for s in overview.supplies if s.record.name == drug.medicine.title), None)
    untracked = next((u for u in overview.untracked if u.record.name == drug.medicine.title), None)
    shown = supply or untracked
    added = (c for c in visit.sharing.changes if c.action is Action.ADDED_FILL)
    return visit.page(
        "medicine",
        drug=drug,
        now=supply,
        untracked=untracked,
        record=shown.record if shown else None,
        twice=told_twice(drug.fills),
        added_by={change.about: change for change in added},
    )


@routes.form("/medicines/{fill_id}/correct", Role.EDITOR)
def correct_fill(visit: Visit, fill_id: str) -> Response:
    def seen() -> str:
        return visit.mark(taken(visit, fill_id).fill)

    drug = taken(visit, fill_id)
    if visit.is_sent:
        with visit.trying():
            if visit.form["how"] == "reverse":
                visit.change(Action.REVERSED_FILL, lambda s: history.reverse_fill(s, fill_id), seen)
                return visit.go(f"/medicines/{fill_id}", "saved")
            if visit.form["how"] == "remove":
                visit.change(Action.REMOVED_FILL, lambda s: history.remove_fill(s, fill_id), seen)
                others = [fill.id for fill in drug.fills if fill.id != fill_id]
                return visit.go(f"/medicines/{others[-1]}" if others else "/", "saved")
            new = _new_fill(visit, drug.medicine)
            visit.change(Action.CHANGED_FILL, lambda s: history.amend_fill(s, fill_id, new), seen)
            return visit.go(f"/medicines/{fill_id}", "saved")
    return visit.page("correct_fill", drug=drug, seen=seen())


@routes.form("/medicines/{fill_id}/stop", Role.EDITOR)
def stop(visit: Visit, fill_id: str) -> Response:
    drug, stopped = taken(visit, fill_id), visit.form["how"] != "resume"
    if not visit.is_sent:
        return visit.page("stop", drug=drug)
    action, whose = Action.STOPPED if stopped else Action.RESUMED, drug.person.name
    visit.change(action, lambda s: set_stopped(s, whose, drug.medicine, stopped), about=fill_id)
    return visit.go(f"/medicines/{fill_id}", "saved")


@routes.form("/medicines/{fill_id}/refused", Role.EDITOR)
def refused(visit: Visit, fill_id: str) -> Response:
    drug = taken(visit, fill_id)
    if not visit.is_sent:
        return visit.go(f"/medicines/{fill_id}")
    name, ndc = drug.medicine.name, drug.medicine.ndc
    facts = Facts(
        medication=Fact(name, Source.TOLD) if name else None,
        ndc=Fact(ndc, Source.REMEMBERED) if ndc else None,
    )
    start = {"draft": Draft(visit.today, facts), "person_id": drug.person.id, "checked": True}
    unfinished.begin(visit.services, visit.change_id, visit.member.id, **start)
    return visit.go(f"/chase/{visit.change_id}")
