"""Operations by which homework is set and followed."""

import secrets
from datetime import date
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from polyana.api.guards import OwnProfile
from polyana.api.operations import Routes
from polyana.api.profiles import TimeZoneQuery
from polyana.classroom import classes, homework, pupil_homework
from polyana.classroom.api.guards import ActiveClass, OwnClass, OwnPupil
from polyana.classroom.classes import PupilInfo, pupil_fields
from polyana.classroom.homework import MAX_DAYS_AHEAD, Homework
from polyana.classroom.pupil_homework import ANSWERS_A_DAY
from polyana.classroom.school import School
from polyana.core.errors import Refusal
from polyana.core.models import Model
from polyana.learning.goal import Tables
from polyana.profiles.store import UtcOffset
from polyana.store.queries.homework import read_goals

routes = Routes("/api")


class HomeworkDetails(Model, frozen=True):
    tables: Tables
    #: On how many days they are to be practised.
    days: Annotated[int, Meta(ge=1, le=MAX_DAYS_AHEAD)]
    last_day: date


class NewHomework(HomeworkDetails, frozen=True):
    #: By default, today.
    first_day: date | None = None
    #: In minutes. It decides which day today is.
    utc_offset: UtcOffset = 0


class OnPaper(Model, frozen=True):
    done: bool


class HomeworkInfo(Struct):
    id: str
    tables: list[int]
    days: int
    first_day: date
    last_day: date


class ClassHomework(Struct):
    #: A day turns at 4 in the morning.
    today: date
    #: The latest first.
    homework: list[HomeworkInfo]


class PupilWork(PupilInfo):
    #: These two are the pupil's own, by their goal and the day on which they came.
    tables: list[int]
    days: int
    #: The days that count, in order.
    days_done: list[date]
    on_paper: bool
    done: bool


class OwnHomework(HomeworkInfo):
    #: So many answers in the tables make a day count.
    answers_a_day: int
    #: How many each day has had, by its date.
    answers: dict[str, int]
    on_paper: bool


class Schoolwork(Struct):
    #: Whether the profile is a pupil's. A family's has no homework.
    pupil: bool
    #: Today's, and any that is to come, with the pupil's own tables and days.
    homework: list[OwnHomework]


def _info(one: Homework) -> HomeworkInfo:
    return HomeworkInfo(one.id, list(one.tables), one.days, one.first_day, one.last_day)


async def _save(host: School, class_id: str, wanted: Homework) -> HomeworkInfo:
    wanted = replace(wanted, tables=tuple(sorted(set(wanted.tables))))
    ids = [pupil.id for pupil in await classes.list_pupils(host.database, class_id)]
    goals = (await host.database.read(read_goals, ids)).values()
    if untaught := set(wanted.tables).difference(*(goal.tables for goal in goals)):
        message = f"tables: no pupil's goal has the table of {min(untaught)}"
        raise Refusal("not_taught", message, table=min(untaught))
    await homework.save(host.database, class_id, wanted)
    await pupil_homework.assign(host.database, wanted, ids)
    return _info(wanted)


@routes("GET /classes/{class_id}/homework")
async def list_homework(host: School, class_: OwnClass, query: TimeZoneQuery) -> ClassHomework:
    """Gives all the class's homework, past and to come."""
    return ClassHomework(
        homework.today(host.database.clock, query.utc_offset),
        [_info(one) for one in await homework.list_homework(host.database, class_.id)],
    )


@routes("POST /classes/{class_id}/homework", creates=True)
async def set_homework(host: School, class_: ActiveClass, body: NewHomework) -> HomeworkInfo:
    """Sets homework for days that have no other."""
    first_day = body.first_day or homework.today(host.database.clock, body.utc_offset)
    id = secrets.token_hex(8)
    wanted = Homework(id, body.tables, body.days, first_day, body.last_day, body.utc_offset)
    return await _save(host, class_.id, wanted)


@routes("PUT /classes/{class_id}/homework/{homework_id}")
async def change_homework(
    host: School, class_: ActiveClass, homework_id: str, body: HomeworkDetails
) -> HomeworkInfo:
    """Changes homework, and takes no day away that is done. Its first day stays."""
    old = await homework.find_homework(host.database, class_.id, homework_id)
    wanted = replace(old, tables=body.tables, days=body.days, last_day=body.last_day)
    return await _save(host, class_.id, wanted)


@routes("DELETE /classes/{class_id}/homework/{homework_id}")
async def withdraw_homework(host: School, class_: OwnClass, homework_id: str) -> None:
    """Deletes the homework. The pupils' answers stay."""
    found = await homework.find_homework(host.database, class_.id, homework_id)
    await pupil_homework.withdraw(host.database, class_.id, found.id)


@routes("GET /classes/{class_id}/homework/{homework_id}", rate="class reports")
async def get_homework_done(host: School, class_: OwnClass, homework_id: str) -> list[PupilWork]:
    """Gives what each pupil has done of it, but for those who came after it was over."""
    found = await homework.find_homework(host.database, class_.id, homework_id)
    pupils = await classes.list_pupils(host.database, class_.id)
    works = await pupil_homework.read_work(host.database, found, [one.id for one in pupils])
    return [
        PupilWork(
            *pupil_fields(pupil),
            tables=list(work.part.tables),
            days=work.part.days,
            days_done=work.days_done,
            on_paper=work.on_paper,
            done=work.is_done,
        )
        for pupil in pupils
        if (work := works.get(pupil.id))
    ]


@routes("PUT /classes/{class_id}/pupils/{pupil_id}/homework/{homework_id}")
async def mark_on_paper(host: School, pupil: OwnPupil, homework_id: str, body: OnPaper) -> None:
    """Says whether the pupil has done the homework on paper."""
    found = await homework.find_homework(host.database, pupil.class_id, homework_id)
    await pupil_homework.set_on_paper(host.database, found, pupil.id, body.done)


@routes("GET /profile/homework", rate="progress reports")
async def get_own_homework(host: School, profile: OwnProfile, query: TimeZoneQuery) -> Schoolwork:
    """Gives a pupil their homework, at school or at home."""
    if profile.class_id is None:
        return Schoolwork(pupil=False, homework=[])
    database, own = host.database, []
    today = homework.today(database.clock, query.utc_offset)
    for one in await homework.list_homework(database, profile.class_id):
        if one.last_day < today:
            break
        for work in (await pupil_homework.read_work(database, one, [profile.id])).values():
            own.append(
                OwnHomework(
                    id=one.id,
                    tables=list(work.part.tables),
                    days=work.part.days,
                    first_day=one.first_day,
                    last_day=one.last_day,
                    answers_a_day=ANSWERS_A_DAY,
                    answers={str(day): count for day, count in work.answers.items()},
                    on_paper=work.on_paper,
                )
            )
    return Schoolwork(pupil=True, homework=own)
