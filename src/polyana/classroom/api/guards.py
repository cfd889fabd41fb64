"""Guards: the teacher or pupil that a token proves. A class is reached only by its teachers."""

from functools import partial
from typing import Annotated

from polyana.api.operations import Guard, Id, Request, parse
from polyana.classroom import classes, pupil_auth, teachers
from polyana.classroom.school import School
from polyana.store.queries.classes import Class, Pupil
from polyana.store.queries.teachers import Teacher


async def _teacher(request: Request[School]) -> Teacher:
    return await teachers.authenticate(request.host.database, request.token)


async def _own_class(request: Request[School], *, as_owner: bool = False) -> Class:
    teacher = await _teacher(request)
    class_id = parse(request.params["class_id"], Id, "class_id")
    class_ = await classes.find_class(request.host.database, teacher, class_id)
    if as_owner:
        classes.check_owner(class_, teacher.id)
    return class_


async def _active_class(request: Request[School]) -> Class:
    class_ = await _own_class(request)
    classes.check_active(class_)
    return class_


async def _own_pupil(request: Request[School], *, as_owner: bool = False) -> Pupil:
    class_ = await _own_class(request, as_owner=as_owner)
    pupil_id = parse(request.params["pupil_id"], Id, "pupil_id")
    return await classes.find_pupil(request.host.database, class_.id, pupil_id)


async def _pupil(request: Request[School]) -> Pupil:
    return await pupil_auth.authenticate(request.host.database, request.token)


SignedInTeacher = Annotated[Teacher, Guard(_teacher)]
#: One that the teacher owns, or that is shared with them.
OwnClass = Annotated[Class, Guard(_own_class)]
#: A colleague is refused.
ClassAsOwner = Annotated[Class, Guard(partial(_own_class, as_owner=True))]
#: One that is not archived.
ActiveClass = Annotated[Class, Guard(_active_class)]
#: A pupil of an `OwnClass`.
OwnPupil = Annotated[Pupil, Guard(_own_pupil)]
PupilAsOwner = Annotated[Pupil, Guard(partial(_own_pupil, as_owner=True))]
SignedInPupil = Annotated[Pupil, Guard(_pupil)]
