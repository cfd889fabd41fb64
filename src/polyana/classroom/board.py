"""What the teacher's board shows. It may be on the projector, so it tells of no mistake."""

import time

from polyana.classroom import door
from polyana.classroom.classes import pupils_of
from polyana.classroom.lessons import seconds_left, status_of
from polyana.classroom.room import Room, has_pupils
from polyana.core.reading import Json
from polyana.store import attempts
from polyana.store.classes import Class
from polyana.store.lessons import Lesson, latest_lesson
from polyana.table.hall import Hall
from polyana.table.sights import info_of
from polyana.table.table import Table

STUCK_SECONDS = 45


async def board(hall: Hall, own: Class) -> Json:
    database = hall.database
    pupils = await pupils_of(database, own.id)
    ids = [pupil.id for pupil in pupils]
    locked = await database.run(attempts.locked, ids, door.LOCKOUT.attempts)
    lesson = await database.run(latest_lesson, own.id)
    return {
        **own._asdict(),
        "open_seconds": max(0, round(own.open_until - time.time())),
        "pupils": [
            {**pupil._asdict(), "present": door.is_present(pupil), "locked": pupil.id in locked}
            for pupil in pupils
        ],
        "lesson": lesson and _with_tables(await Room.of(hall, lesson)),
    }


def outline(lesson: Lesson) -> Json:
    left = round(seconds_left(lesson))
    return {**lesson._asdict(), "status": status_of(lesson), "seconds_left": left}


def _with_tables(room: Room) -> Json:
    in_use = filter(has_pupils, room.tables)
    return {**outline(room.lesson), "tables": [_table(table) for table in in_use]}


def _table(table: Table) -> Json:
    info, game = info_of(table), table.game
    seats = [
        {
            **shown,
            "pupil": seat.profile_id,
            "score": score,
            "awaited": number == game.to_move,
            "stuck": number == game.to_move and table.patience.waited > STUCK_SECONDS,
            "won": number in game.winners,
        }
        for number, (seat, shown, score) in enumerate(
            zip(table.seats, info["seats"], game.scores(), strict=True)
        )
    ]
    return {"id": table.id, "status": info["status"], "seats": seats}
