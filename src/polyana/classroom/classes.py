"""A teacher's classes, and the pupils in them."""

import secrets
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager
from itertools import chain, count

from msgspec import Struct

from polyana.classroom import errors
from polyana.classroom.roster import MAX_FULL_NAME_LENGTH, MAX_PUPILS, sort_key
from polyana.common.errors import NotAllowed, NotFound
from polyana.common.names import MAX_NAME_LENGTH, name_key, parse_name
from polyana.common.tokens import with_unique_code
from polyana.core.errors import Refusal
from polyana.core.models import Model
from polyana.profiles.service import new_profile
from polyana.store.database import Database
from polyana.store.queries import classes as queries
from polyana.store.queries.classes import Class, Pupil
from polyana.store.queries.profiles import change_profile
from polyana.store.queries.pupil_sessions import change_pictures
from polyana.store.queries.teachers import Teacher
from polyana.store.sql_store import SqlStore

#: That one teacher owns, and that are not archived.
MAX_CLASSES = 100
CODE_DIGITS = 8
PICTURES, PICTURES_IN_PASSWORD = 9, 3


class ClassInfo(Struct):
    id: str
    name: str
    #: Eight digits, which stay the same.
    code: str


class PupilDetails(Model, frozen=True):
    """A pupil as the teacher enters them."""

    full_name: str
    #: What other pupils see. A namesake's gets a number.
    name: str
    avatar: str


class PupilInfo(Struct):
    """A pupil as their teacher sees them. `name` is the one that other pupils see."""

    id: str
    name: str
    avatar: str
    full_name: str


def class_info(class_: Class) -> ClassInfo:
    return ClassInfo(class_.id, class_.name, class_.code)


def pupil_fields(pupil: Pupil) -> tuple[str, str, str, str]:
    """Returns the fields of a `PupilInfo`, with which several replies begin."""
    return pupil.id, pupil.name, pupil.avatar, pupil.full_name


async def create(database: Database, teacher: Teacher, name: str) -> Class:
    await check_room(database, teacher.id)

    async def add(code: str) -> Class:
        made = Class(secrets.token_hex(8), teacher.id, parse_name(name), code, open_until=0)
        await database.write(queries.add_class, made)
        return made

    return await with_unique_code(CODE_DIGITS, add)


async def has_room(database: Database, teacher_id: str) -> bool:
    """Whether the teacher may own one more class."""
    owned = await database.read(queries.find_classes, teacher_id=teacher_id, archived_at=None)
    return len(owned) < MAX_CLASSES


async def check_room(database: Database, teacher_id: str) -> None:
    if not await has_room(database, teacher_id):
        raise errors.too_many("classes", MAX_CLASSES)


async def list_classes(database: Database, teacher: Teacher) -> list[Class]:
    found = await database.read(queries.find_taught_classes, teacher.id)
    return sorted(found, key=lambda one: sort_key(one.name))


async def find_class(database: Database, teacher: Teacher, id: str) -> Class:
    """Returns a class that the teacher owns or shares. No other is found: ids tell nothing."""
    if found := await database.read(queries.find_taught_classes, teacher.id, id=id):
        return found[0]
    raise _no_class()


def check_owner(class_: Class, teacher_id: str) -> None:
    if class_.teacher_id != teacher_id:
        raise NotAllowed("not_class_owner", "only the class's owner does this")


def check_active(class_: Class) -> None:
    if class_.archived_at is not None:
        raise NotAllowed("class_archived", "this class is archived")


@asynccontextmanager
async def locked(database: Database, id: str) -> AsyncIterator[Class]:
    """Gives the class as it is now, under the lock that its lessons take too."""
    async with database.lock(id):
        found = await database.read(queries.find_classes, id=id)
        if not found:
            raise _no_class()
        yield found[0]


async def rename(database: Database, class_id: str, name: str) -> None:
    await database.write(queries.change_class, class_id, name=parse_name(name))


async def delete(database: SqlStore, class_id: str) -> None:
    async with database.lock(class_id):  # so that no pupil arrives meanwhile
        await database.write(queries.delete_class, class_id)
    await database.purge()


async def list_pupils(database: Database, class_id: str) -> list[Pupil]:
    found = await database.read(queries.find_pupils, class_id=class_id)
    return sorted(found, key=lambda pupil: (sort_key(pupil.full_name), len(pupil.name), pupil.name))


async def find_pupil(database: Database, class_id: str, id: str) -> Pupil:
    if found := await database.read(queries.find_pupils, id=id, class_id=class_id):
        return found[0]
    raise errors.not_in_class()


async def add_pupils(database: Database, class_id: str, entered: Sequence[PupilDetails]) -> None:
    """Adds all of them, or none."""
    async with locked(database, class_id):
        pupils = await list_pupils(database, class_id)
        if len(pupils) + len(entered) > MAX_PUPILS:
            raise errors.too_many("pupils", MAX_PUPILS)
        taken, added = {name_key(pupil.name) for pupil in pupils}, []
        for details in entered:
            added.append(pupil := _new_pupil(database, class_id, details, taken))
            taken.add(name_key(pupil.name))
        await database.write(queries.add_pupils, added)


async def change_pupil(database: Database, pupil: Pupil, details: PupilDetails) -> None:
    others = [one for one in await list_pupils(database, pupil.class_id) if one.id != pupil.id]
    new = _new_pupil(database, pupil.class_id, details, {name_key(one.name) for one in others})
    fields = {"full_name": new.full_name, "name": new.name, "avatar": new.avatar}
    await database.write(change_profile, pupil.id, **fields)


async def reset_pictures(database: Database, pupil: Pupil) -> None:
    """Gives the pupil another password, and signs them out."""
    pictures = next(new for new in iter(_new_pictures, None) if new != pupil.pictures)
    await database.write(change_pictures, pupil.id, pictures)


def _new_pupil(
    database: Database, class_id: str, details: PupilDetails, taken: Collection[str]
) -> Pupil:
    id, name, avatar, created_at, *_ = new_profile(details.name, details.avatar, database.clock)
    full_name, name = parse_name(details.full_name, MAX_FULL_NAME_LENGTH), unique_name(name, taken)
    return Pupil(id, name, avatar, created_at, class_id, full_name, _new_pictures())


def unique_name(name: str, taken: Collection[str]) -> str:
    """Numbers a namesake, so that each pupil can find their own name."""
    numbered = (f"{name[: MAX_NAME_LENGTH - 4]} {number}" for number in count(2))
    return next(one for one in chain([name], numbered) if name_key(one) not in taken)


def _no_class() -> Refusal:
    return NotFound("no_class", "you have no such class")


def _new_pictures() -> str:
    """Returns a password with no picture twice: a second tap on one would look like a slip."""
    return "".join(map(str, secrets.SystemRandom().sample(range(PICTURES), PICTURES_IN_PASSWORD)))
