"""Archives a class at the end of its year, and moves a pupil to another class."""

from msgspec import json

from polyana.classroom import classes, errors, pupil_auth
from polyana.classroom.lessons import check_no_lesson
from polyana.classroom.roster import MAX_PUPILS
from polyana.common.names import name_key
from polyana.core.errors import Refusal
from polyana.store.database import Database
from polyana.store.queries import classes as queries
from polyana.store.queries.classes import Pupil
from polyana.store.queries.home_cards import end_card
from polyana.store.queries.profiles import read_preferences


async def archive(database: Database, class_id: str) -> None:
    """Closes sign-in, and signs every pupil out, at school and at home."""
    async with classes.locked(database, class_id) as class_:
        await check_no_lesson(database, class_id)
        since = class_.archived_at or database.clock.now()
        await database.write(queries.change_class, class_id, archived_at=since, open_until=0)
        ids = [pupil.id for pupil in await classes.list_pupils(database, class_id)]
        for id in ids:
            await database.write(end_card, id)
        await pupil_auth.sign_out(database, ids)


async def bring_back(database: Database, class_id: str) -> None:
    async with classes.locked(database, class_id) as class_:
        if class_.archived_at is not None:
            await classes.check_room(database, class_.teacher_id)
            await database.write(queries.change_class, class_id, archived_at=None)


async def transfer(database: Database, pupil: Pupil, class_id: str, keep_goal: bool) -> None:
    """Moves the pupil, and signs them out of the tablet, which holds pupils of one class only."""
    if class_id == pupil.class_id:
        raise Refusal("same_class", "to: the pupil is in that class already")
    first, second = sorted((pupil.class_id, class_id))  # so that opposite moves cannot deadlock
    async with classes.locked(database, first) as one, classes.locked(database, second) as other:
        classes.check_active(one if one.id == class_id else other)
        await check_no_lesson(database, pupil.class_id)
        pupil = await classes.find_pupil(database, pupil.class_id, pupil.id)
        classmates = await classes.list_pupils(database, class_id)
        if len(classmates) >= MAX_PUPILS:
            raise errors.too_many("pupils", MAX_PUPILS)
        name = classes.unique_name(pupil.name, {name_key(mate.name) for mate in classmates})
        columns = {"class_id": class_id}
        if keep_goal:
            goal = (await database.read(read_preferences, pupil.id)).goal
            columns["goal"] = json.encode(goal).decode()
        await database.write(queries.transfer_pupil, pupil._replace(name=name), **columns)
