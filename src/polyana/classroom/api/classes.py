"""Operations by which a teacher keeps classes and their lists."""

from polyana.api.operations import Id, Routes
from polyana.classroom import classes, pupil_auth, roster, school_year
from polyana.classroom.api.guards import (
    ActiveClass,
    ClassAsOwner,
    OwnClass,
    OwnPupil,
    PupilAsOwner,
    SignedInTeacher,
)
from polyana.classroom.classes import ClassInfo, PupilDetails, PupilInfo, pupil_fields
from polyana.classroom.school import School
from polyana.core.models import Model
from polyana.store.queries.attempts import reset_attempts
from polyana.store.queries.colleagues import sharing_owners

routes = Routes("/api")


class ClassDetails(Model, frozen=True):
    name: str


class NewPupils(Model, frozen=True):
    pupils: list[PupilDetails]


class SignInWindow(Model, frozen=True):
    open: bool


class Archiving(Model, frozen=True):
    archived: bool


class Transfer(Model, frozen=True):
    #: The id of a class that the teacher owns or shares.
    to: Id
    #: Makes the goal that the pupil has now their own, so that the new class's does not apply.
    keep_goal: bool = False


class ListedClass(ClassInfo):
    archived: bool
    #: The owner's name; null in the teacher's own class.
    shared_by: str | None


class PupilPassword(PupilInfo):
    pictures: list[int]


@routes("GET /classes")
async def list_classes(host: School, teacher: SignedInTeacher) -> list[ListedClass]:
    """Lists the classes that the teacher owns or shares, archived ones too."""
    found = await classes.list_classes(host.database, teacher)
    owners = await host.database.read(sharing_owners, teacher.id)
    return [
        ListedClass(one.id, one.name, one.code, one.archived_at is not None, owners.get(one.id))
        for one in found
    ]


@routes("POST /classes", creates=True)
async def create_class(host: School, teacher: SignedInTeacher, body: ClassDetails) -> ClassInfo:
    """Makes a class, with a code that stays the same."""
    return classes.class_info(await classes.create(host.database, teacher, body.name))


@routes("PUT /classes/{class_id}")
async def rename_class(host: School, class_: OwnClass, body: ClassDetails) -> None:
    """Renames the class."""
    await classes.rename(host.database, class_.id, body.name)


@routes("PUT /classes/{class_id}/archive")
async def archive_class(host: School, class_: ClassAsOwner, body: Archiving) -> None:
    """Archives the class, which signs its pupils out and ends their home cards; or restores it."""
    change = school_year.archive if body.archived else school_year.bring_back
    await change(host.database, class_.id)


@routes("DELETE /classes/{class_id}")
async def delete_class(host: School, class_: ClassAsOwner) -> None:
    """Deletes the class with its pupils, their answers, its lessons and their games."""
    await classes.delete(host.database, class_.id)


@routes("PUT /classes/{class_id}/sign-in")
async def open_sign_in(host: School, class_: OwnClass, body: SignInWindow) -> None:
    """Opens or closes sign-in for the pupils. It closes by itself after 45 minutes."""
    if body.open:
        classes.check_active(class_)
    await pupil_auth.set_open(host.database, class_.id, body.open)


@routes("DELETE /classes/{class_id}/sessions")
async def sign_out_class(host: School, class_: OwnClass) -> None:
    """Signs every pupil out."""
    pupils = await classes.list_pupils(host.database, class_.id)
    await pupil_auth.sign_out(host.database, [pupil.id for pupil in pupils])


@routes("GET /classes/{class_id}/cards")
async def get_cards(host: School, class_: OwnClass) -> list[PupilPassword]:
    """Gives each pupil's picture password, to print."""
    pupils = await classes.list_pupils(host.database, class_.id)
    return [PupilPassword(*pupil_fields(pupil), list(map(int, pupil.pictures))) for pupil in pupils]


@routes("POST /classes/{class_id}/pupils", max_body=roster.MAX_ROSTER_BYTES)
async def add_pupils(host: School, class_: ActiveClass, body: NewPupils) -> None:
    """Adds all of the pupils, or none."""
    await classes.add_pupils(host.database, class_.id, body.pupils)


@routes("PUT /classes/{class_id}/pupils/{pupil_id}")
async def change_pupil(host: School, pupil: OwnPupil, body: PupilDetails) -> None:
    """Changes the pupil's names and picture."""
    await classes.change_pupil(host.database, pupil, body)


@routes("PUT /classes/{class_id}/pupils/{pupil_id}/class")
async def transfer_pupil(
    host: School, pupil: PupilAsOwner, teacher: SignedInTeacher, body: Transfer
) -> None:
    """Moves the pupil to another class, with their history and their home card."""
    target = await classes.find_class(host.database, teacher, body.to)
    await school_year.transfer(host.database, pupil, target.id, body.keep_goal)


@routes("DELETE /classes/{class_id}/pupils/{pupil_id}")
async def delete_pupil(host: School, pupil: PupilAsOwner) -> None:
    """Deletes the pupil with their answers, and their name in every game."""
    await host.profiles.delete(pupil.id)


@routes("POST /classes/{class_id}/pupils/{pupil_id}/pictures")
async def reset_pictures(host: School, pupil: OwnPupil) -> None:
    """Gives the pupil a new picture password, and signs them out."""
    await classes.reset_pictures(host.database, pupil)


@routes("DELETE /classes/{class_id}/pupils/{pupil_id}/lock")
async def unlock_pupil(host: School, pupil: OwnPupil) -> None:
    """Forgets the pupil's wrong guesses."""
    await host.database.write(reset_attempts, pupil.id)


@routes("DELETE /classes/{class_id}/pupils/{pupil_id}/session")
async def end_pupil_session(host: School, pupil: OwnPupil) -> None:
    """Signs the pupil out. In a lesson, a bot stands in until they are back."""
    await pupil_auth.sign_out(host.database, [pupil.id])
