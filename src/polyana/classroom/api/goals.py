"""Operations by which a teacher sets the class's goal, and a pupil's own."""

from msgspec import UNSET, Struct, UnsetType, json

from polyana.api.operations import Routes
from polyana.api.preferences import GoalChanges
from polyana.classroom.api.guards import OwnClass, OwnPupil
from polyana.classroom.school import School
from polyana.core.models import Model, to_json
from polyana.core.tutoring import HelpLevel
from polyana.learning.goal import Goal
from polyana.store.queries import goals as queries
from polyana.store.queries.profiles import update_profile

routes = Routes("/api/classes/{class_id}")


class PupilGoalChanges(Model, frozen=True):
    """A key that is left out stays as it is."""

    #: Any keys of a `Goal`, over the one that the pupil has now; or null for the class's.
    goal: GoalChanges | UnsetType | None = UNSET
    #: Null leaves it to each lesson, and outside lessons to the pupil.
    help: HelpLevel | UnsetType | None = UNSET


class PupilGoal(Struct):
    """What the teacher has set for one pupil alone."""

    #: The pupil's id.
    pupil: str
    goal: Goal | None = None
    help: HelpLevel | None = None


@routes("GET /goal")
async def get_class_goal(host: School, class_: OwnClass) -> Goal:
    """Gives the goal of every pupil who has none of their own."""
    return await host.database.read(queries.read_class_goal, class_.id)


@routes("PUT /goal")
async def set_class_goal(host: School, class_: OwnClass, body: GoalChanges) -> Goal:
    """Changes the class's goal, and gives all of it. No answer is lost."""
    return await host.database.write(queries.change_class_goal, class_.id, body.given())


@routes("GET /pupil-goals")
async def list_pupil_goals(host: School, class_: OwnClass) -> list[PupilGoal]:
    """Lists the pupils who have a goal or help of their own."""
    found = await host.database.read(queries.find_own_goals, class_id=class_.id)
    return [PupilGoal(*one) for one in found]


@routes("PUT /pupils/{pupil_id}/goal")
async def set_pupil_goal(host: School, pupil: OwnPupil, body: PupilGoalChanges) -> PupilGoal:
    """Gives the pupil a goal or help of their own, or takes it away."""
    columns = to_json(body)
    if isinstance(body.goal, GoalChanges):
        applying = (await host.database.read_preferences(pupil.id)).goal
        columns["goal"] = json.encode(to_json(applying) | body.goal.given()).decode()
    if columns:
        await host.database.write(update_profile, pupil.id, **columns)
    found = await host.database.read(queries.find_own_goals, id=pupil.id)
    return PupilGoal(*found[0]) if found else PupilGoal(pupil.id)
