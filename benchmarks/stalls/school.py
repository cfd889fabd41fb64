"""The largest class that a teacher may have, with a year behind it, and the longest game."""

import secrets
import time
from typing import Any, NamedTuple

import httpx
from msgspec import json
from sqlalchemy import select

import polyana
from benchmarks.rig.choosing import Json, endless
from benchmarks.rig.classes import Rows, add_class, bearer, past_answers, sign_up_teacher
from benchmarks.rig.fleet import connected
from benchmarks.rig.processes import Server

PUPILS, ANSWERS, MAX_ANSWERS = 200, 5000, 20_000
LESSONS, LESSON_MOVES, MAX_MOVES = 36, 300, 20_000


class School(NamedTuple):
    teacher: dict[str, str]
    class_path: str
    #: Of the pupil with the most answers.
    pupil: dict[str, str]
    long_table: str
    long_seat: dict[str, str]
    long_record: bytes


def enrol(server: Server, api: httpx.Client) -> School:
    """Makes through the routes what they can make quickly."""
    teacher = sign_up_teacher(server, api)
    own = add_class(api, teacher, PUPILS)
    pupil = bearer(own.sign_in(api, own.cards[0]))
    seats = [{"name": name} for name in "ABC"]
    made = api.post("tables", json={"game": "flowers", "seats": seats}).json()
    return School(
        bearer(teacher),
        own.path,
        pupil,
        f"tables/{made['id']}",
        bearer(made["seats"][0]["token"]),
        b"",
    )


def add_history(database: str, school: School) -> School:
    """Writes a year straight into a stopped server's database, in columns that every schema has."""
    with connected(database) as connection:
        rows = Rows(connection)
        table_id = school.long_table.removeprefix("tables/")
        record = connection.scalars(select(rows.tables["tables"].c.record)).one()
        game, steps = _played(record)
        rows.add("moves", _moves(table_id, [*steps, (game.to_move or 0, '{"type":"end"}')]))
        profiles = rows.tables["profiles"]
        signed_in_first = select(profiles).order_by(profiles.c.token_hash.is_(None))
        pupils = [row._asdict() for row in connection.execute(signed_in_first)]
        for number, pupil in enumerate(pupils):
            rows.add("questions", past_answers(pupil["id"], ANSWERS if number else MAX_ANSWERS))
        for _ in range(LESSONS):
            _add_lesson(rows, pupils, record, steps[:LESSON_MOVES])
    return school._replace(long_record=json.encode(game.record()))


def _played(record: str) -> tuple[polyana.Game, list[tuple[int, str]]]:
    game, steps = polyana.from_record(record), list[tuple[int, str]]()
    while len(steps) < MAX_MOVES - 1 and game.to_move is not None:
        move = endless([move.to_json() for move in game.legal_moves()])
        steps.append((game.to_move, json.encode(move).decode()))
        game.play(move)
    return game, steps


def _moves(table_id: str, steps: list[tuple[int, str]]) -> list[Json]:
    row = {"table_id": table_id, "played_at": time.time()}
    return [
        {**row, "version": n, "seat": seat, "move": it} for n, (seat, it) in enumerate(steps, 1)
    ]


def _add_lesson(rows: Rows, pupils: list[Json], record: str, steps: list[tuple[int, str]]) -> None:
    id, now = secrets.token_hex(8), time.time()
    lesson: dict[str, Any] = {"id": id, "class_id": pupils[0]["class_id"], "game": "flowers"}
    times = {"began_at": now, "bell_at": now, "ended_at": now}
    rows.add("lessons", [{**lesson, **times, "options": "{}", "help": "ask"}])
    for first in range(0, len(pupils) - 2, 3):
        table_id = secrets.token_urlsafe(16)
        rows.add("tables", [{"id": table_id, "record": record, "created_at": now, "lesson_id": id}])
        seats = [
            {"table_id": table_id, "seat": n, "name": pupil["name"], "profile_id": pupil["id"]}
            for n, pupil in enumerate(pupils[first : first + 3])
        ]
        rows.add("seats", seats)
        rows.add("moves", _moves(table_id, steps))
