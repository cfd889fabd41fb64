"""Operations by which a pupil signs in, finds their table, and signs out."""

from typing import Annotated

from msgspec import Meta, Struct

from polyana.api.codes import EnteredCode
from polyana.api.operations import Caller, Id, Routes
from polyana.api.profiles import HeldProfile, ProfileInfo
from polyana.classroom import classes, pupil_auth
from polyana.classroom.api.guards import SignedInPupil
from polyana.classroom.lockout import Source
from polyana.classroom.pupil_status import PupilStatus, pupil_status
from polyana.classroom.roster import sort_key
from polyana.classroom.school import School
from polyana.store.queries.class_state import read_class_state

routes = Routes("/api")

Picture = Annotated[int, Meta(ge=0, lt=classes.PICTURES)]
_PASSWORD_LENGTH = classes.PICTURES_IN_PASSWORD


class PupilSignIn(EnteredCode, frozen=True):
    pupil: Id
    pictures: Annotated[
        list[Picture], Meta(min_length=_PASSWORD_LENGTH, max_length=_PASSWORD_LENGTH)
    ]
    #: The tokens of the others on this device.
    beside: Annotated[list[str], Meta(max_length=8)] = []
    #: A random id of this device, so that its wrong guesses lock no other.
    device: Id | None = None


class OpenClass(Struct):
    """What anyone who has the class's code may know: first names, initials and pictures."""

    name: str
    pupils: list[ProfileInfo]


@routes("POST /door", read_only=True)
async def list_pupils(host: School, caller: Caller, body: EnteredCode) -> OpenClass:
    """Gives the class that has this code, while its sign-in is open."""
    with caller.guessing("wrong class codes", body.code):
        class_ = await pupil_auth.find_open_class(host.database, body.code)
    pupils = await classes.list_pupils(host.database, class_.id)
    pupils.sort(key=lambda pupil: sort_key(pupil.name))
    return OpenClass(class_.name, [ProfileInfo(one.id, one.name, one.avatar) for one in pupils])


@routes("POST /door/sign-in")
async def sign_in_pupil(host: School, caller: Caller, body: PupilSignIn) -> HeldProfile:
    """Signs a pupil in by their three pictures, and out on any other device."""
    with caller.guessing("wrong class codes", body.code):
        class_ = await pupil_auth.find_open_class(host.database, body.code)
    source = Source(caller.address, body.device)
    pupil, token = await pupil_auth.sign_in(
        host.database, source, class_, body.pupil, body.pictures, body.beside
    )
    return HeldProfile(pupil.id, pupil.name, pupil.avatar, token)


@routes("GET /pupil")
async def get_pupil_status(host: School, pupil: SignedInPupil) -> PupilStatus:
    """Gives the pupil's lesson and seat. A pupil who has asked within 90 seconds is present."""
    await pupil_auth.note_presence(host.database, pupil)
    state = await host.database.read(read_class_state, pupil.class_id)
    return pupil_status(state, pupil, host.database.clock.now())


@routes("DELETE /pupil/session")
async def sign_out_pupil(host: School, pupil: SignedInPupil) -> None:
    """Ends this token."""
    await pupil_auth.sign_out(host.database, [pupil.id])
