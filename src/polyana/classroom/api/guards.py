"""Guards: the teacher or pupil that a token proves. A class is reached only by its own teacher."""

from typing import Annotated

from polyana.api.operations import Guard, Id, Request, parse
from polyana.classroom import classes, pupil_auth, teachers
from polyana.classroom.school import School
from polyana.common.errors import NotAllowed
from polyana.store.queries.classes import Class, Pupil
from polyana.store.queries.teachers import Teacher


async def _teacher(request: Request[School]) -> Teacher:
    return await teachers.authenticate(request.host.database, request.token)


async def _own_class(request: Request[School]) -> Class:
    teacher = await _teacher(request)
    class_id = parse(request.params["class_id"], Id, "class_id")
    return await classes.find_class(request.host.database, teacher, class_id)


async def _active_class(request: Request[School]) -> Class:
    class_ = await _own_class(request)
    if class_.archived_at is not None:
        raise NotAllowed("class_archived", "this class is archived")
    return class_


async def _own_pupil(request: Request[School]) -> Pupil:
    class_ = await _own_class(request)
    pupil_id = parse(request.params["pupil_id"], Id, "pupil_id")
    return await classes.find_pupil(request.host.database, class_.id, pupil_id)


async def _pupil(request: Request[School]) -> Pupil:
    return await pupil_auth.authenticate(request.host.database, request.token)


SignedInTeacher = Annotated[Teacher, Guard(_teacher)]
OwnClass = Annotated[Class, Guard(_own_class)]
#: One that is not archived.
ActiveClass = Annotated[Class, Guard(_active_class)]
#: A pupil of the teacher's own class.
OwnPupil = Annotated[Pupil, Guard(_own_pupil)]
SignedInPupil = Annotated[Pupil, Guard(_pupil)]
