"""Shares a class between teachers.

A colleague teaches as the owner does. Only the owner takes anything away, or lets anyone in.
"""

from polyana.classroom import classes, errors
from polyana.classroom.teachers import parse_login
from polyana.common.errors import NotAllowed, NotFound
from polyana.store.database import Database
from polyana.store.queries import colleagues as queries
from polyana.store.queries.classes import Class
from polyana.store.queries.teachers import Teacher, find_by_login

MAX_COLLEAGUES = 10


async def share(database: Database, class_: Class, login: str) -> None:
    """Lets in the teacher who has just this login. One who is in already stays as they are."""
    colleague = await database.read(find_by_login, parse_login(login))
    if colleague is None:
        raise NotFound("no_such_teacher", "login: no teacher here has it")
    async with classes.locked(database, class_.id):
        teachers = await database.read(queries.class_teachers, class_.id)
        if any(one.id == colleague.id for one in teachers):
            return
        if len(teachers) > MAX_COLLEAGUES:
            raise errors.too_many("colleagues", MAX_COLLEAGUES)
        await database.write(queries.add_colleague, class_.id, colleague.id)


async def unshare(database: Database, class_: Class, asker: Teacher, colleague_id: str) -> None:
    """The owner may remove any colleague, and a colleague may leave."""
    async with classes.locked(database, class_.id) as current:
        if colleague_id != asker.id:
            classes.check_owner(current, asker.id)
        if colleague_id == current.teacher_id:
            raise NotAllowed("owner_stays", "the owner leaves a class by handing it over")
        await database.write(queries.remove_colleague, class_.id, colleague_id)


async def hand_over(database: Database, class_: Class, colleague_id: str) -> None:
    """Only a colleague can receive a class, so that a mistyped login never gives one away."""
    async with classes.locked(database, class_.id) as current:
        classes.check_owner(current, class_.teacher_id)  # it may have just been handed over
        _, *colleagues = await database.read(queries.class_teachers, class_.id)
        if all(one.id != colleague_id for one in colleagues):
            raise NotFound("no_colleague", "teacher: the class is not shared with them")
        if current.archived_at is None and not await classes.has_room(database, colleague_id):
            limit = classes.MAX_CLASSES
            cause = f"that teacher has {limit} classes already"
            raise NotAllowed("colleague_has_no_room", cause, limit=limit)
        await database.write(queries.make_owner, class_.id, colleague_id)
