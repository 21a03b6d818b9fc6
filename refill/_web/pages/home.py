"""Today's tasks, and each person's supplies."""

from starlette.responses import Response

from job import unfinished
from job.overview import overview_of
from job.sample import SAMPLE_NAME
from job.todo import todos
from job.unfinished_traces import drug_in
from memory.sharing import Role
from refill._web.routing import Routes
from refill._web.visit import Visit

routes = Routes()


@routes.page("/", Role.VIEWER)
def home(visit: Visit) -> Response:
    services = visit.services
    overviews = [overview_of(services, person) for person in services.store.people()]
    chases = unfinished.all_kept(services) if visit.can_edit else []
    return visit.page(
        "home",
        overviews=overviews,
        people=[each.person for each in overviews if each.person.name != SAMPLE_NAME],
        sample_name=SAMPLE_NAME,
        todos=todos(overviews, visit.today),
        unfinished=[
            (chase, drug_in(chase.draft))
            for chase in chases
            if chase.member_id == visit.member.id and unfinished.is_worth_finishing(chase)
        ],
    )
