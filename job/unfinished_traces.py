"""Forgetting and erasing reach the chases that were begun in the web app."""

from collections.abc import Sequence
from dataclasses import replace

from job.services import Services, retrying
from memory.protocols import MOST_IN_A_COMMIT
from memory.recall import ABOUT_DRUG
from memory.records import Case, Draft, Person, Unfinished
from validator.facts import FACT_NAMES
from validator.names import covers, person_key, same_drug


def drug_in(draft: Draft) -> str:
    """Sure or not; "" if none is named."""
    doubt = draft.doubts.get("medication")
    return draft.facts.value("medication") or (doubt and doubt.suggestion) or ""


def drop_unfinished(services: Services, person: Person | None, cases: Sequence[Case]) -> None:
    """Those of these cases, and those that are or may be this person's."""
    ids = {case.id for case in cases}

    def is_meant(chase: Unfinished) -> bool:
        if chase.draft.case_id in ids:
            return True
        if person and chase.new_name and not chase.person_id:
            return person_key(chase.new_name) == person_key(person.name)
        return person is not None and chase.person_id in (None, person.id)

    def attempt() -> None:
        gone = [chase for chase in services.store.unfinished() if is_meant(chase)]
        for start in range(0, len(gone), MOST_IN_A_COMMIT):
            services.store.commit(delete=gone[start : start + MOST_IN_A_COMMIT])

    retrying(attempt)


def forget_in_unfinished(
    services: Services, person_id: str | None, key: str, medication: str | None
) -> None:
    def is_the_drug(draft: Draft) -> bool:
        drug = drug_in(draft)
        return bool(drug) and key not in FACT_NAMES and covers(key.replace("_", " "), drug)

    def without(draft: Draft) -> Draft:
        of_another = medication and key in ABOUT_DRUG and not same_drug(drug_in(draft), medication)
        return draft.without(key) if key in FACT_NAMES and not of_another else draft

    def attempt() -> None:
        for chase in services.store.unfinished():
            if chase.person_id not in (None, person_id):
                continue
            claims = tuple(
                replace(c, draft=without(c.draft)) for c in chase.claims if not is_the_drug(c.draft)
            )
            # A notice may repeat any value.
            after = replace(chase, draft=without(chase.draft), claims=claims, notices=())
            if is_the_drug(chase.draft):
                services.store.commit(delete=[chase])
            elif after != chase:
                services.store.save(after)

    retrying(attempt)
