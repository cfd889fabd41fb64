"""Operations by which a class is shared or handed over."""

from polyana.api.operations import Id, Routes, parse
from polyana.classroom import sharing
from polyana.classroom.api.guards import ClassAsOwner, OwnClass, SignedInTeacher
from polyana.classroom.api.teachers import TeacherInfo
from polyana.classroom.school import School
from polyana.core.models import Model
from polyana.store.queries.colleagues import class_teachers

routes = Routes("/api/classes/{class_id}")


class ClassTeacher(TeacherInfo):
    id: str
    owner: bool


class NewColleague(Model, frozen=True):
    login: str


class NewOwner(Model, frozen=True):
    #: The id of a colleague with whom the class is shared.
    teacher: Id


@routes("GET /teachers")
async def list_class_teachers(host: School, class_: OwnClass) -> list[ClassTeacher]:
    """Lists the class's owner, and then the colleagues with whom it is shared."""
    found = await host.database.read(class_teachers, class_.id)
    return [ClassTeacher(one.login, one.name, one.id, one is found[0]) for one in found]


@routes("POST /teachers", rate="invitations")
async def share_class(host: School, class_: ClassAsOwner, body: NewColleague) -> None:
    """Lets the teacher who has this login teach the class too."""
    await sharing.share(host.database, class_, body.login)


@routes("DELETE /teachers/{teacher_id}")
async def unshare_class(
    host: School, class_: OwnClass, asker: SignedInTeacher, teacher_id: str
) -> None:
    """Ends a colleague's access. The owner may remove any, and a colleague may leave."""
    await sharing.unshare(host.database, class_, asker, parse(teacher_id, Id, "teacher_id"))


@routes("PUT /owner")
async def hand_over_class(host: School, class_: ClassAsOwner, body: NewOwner) -> None:
    """Makes a colleague the owner. The former owner loses all access."""
    await sharing.hand_over(host.database, class_, body.teacher)
