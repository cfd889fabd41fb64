"""The costliest request of each kind that the limits allow. Each returns its statuses."""

import io
import time
from collections.abc import Callable
from typing import Any

import httpx
import openpyxl
from msgspec import json

from benchmarks.rig.choosing import Json
from benchmarks.rig.classes import bearer
from benchmarks.stalls.school import School

Request = Callable[[httpx.Client, School], list[int]]


def _status(api: httpx.Client, method: str, path: str, **more: Any) -> int:
    with api.stream(method, path, **more) as response:
        for _ in response.iter_raw():
            pass
        return response.status_code


def deck(api: httpx.Client, school: School) -> list[int]:
    """tomllib's work grows with the square of a dotted key's length."""
    parts = ".".join("a" * 99)
    text = f"[{parts}.a]\n" + "".join(f"k{n}.{parts}=1\n" for n in range(300))
    order = {"game": "flowers", "seats": [{"name": "A"}, {"name": "B"}], "deck": text}
    return [_status(api, "POST", "decks", content=text), _status(api, "POST", "tables", json=order)]


def malformed(api: httpx.Client, school: School) -> list[int]:
    """Sends a body full of mistakes, the densest JSON, and text that is slow to normalize."""
    pupils, marks = f"{school.class_path}/pupils", "a" + "\u0301\u0316" * 15_000
    bodies = [
        ("tables", {"game": "flowers", "seats": [1] * 9990}),
        (pupils, {"pupils": [{f"k{n}": 1 for n in range(9990)}]}),
        (pupils, {"pupils": [""] * 330_000}),
        ("profiles", {"name": marks, "avatar": "fox"}),
        ("teachers/sign-in", {"login": "t", "password": marks}),
    ]
    return [_status(api, "POST", path, json=it, headers=school.teacher) for path, it in bodies]


def vast_workbook() -> bytes:
    """Returns a small file whose two cells span 33 million, all of which the reader fills in."""
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.worksheets[0]["A1"] = book.worksheets[0]["XFD2000"] = 1
    book.save(saved)
    return saved.getvalue()


def workbook(api: httpx.Client, school: School) -> list[int]:
    return [_status(api, "POST", "rosters", content=vast_workbook(), headers=school.teacher)]


def pdfs(api: httpx.Client, school: School) -> list[int]:
    """Prints five decks of 300 cards and 200 different customers."""

    def largest(number: int) -> Json:
        cards = {**{str(n): 34 for n in range(2, 10)}, "x2": 9, "x3": 9, "mole": 5, "beetles": 5}
        orders = [(rows * each, coins) for coins in range(1, 4) for rows, each in _products()]
        customers = [{"wants": wants, "coins": coins + 3 * number} for wants, coins in orders]
        return {"deck": {"cards": cards, "customers": customers[:200]}}

    path = "games/flowers/print?backs=true&lang=ru"
    return [_status(api, "POST", path, json=largest(number)) for number in range(5)]


def _products() -> list[tuple[int, int]]:
    return [(rows, each) for rows in range(1, 13) for each in range(2, 10)]


def _teachers(method: str, *routes: str) -> Request:
    return lambda api, school: [
        _status(api, method, school.class_path + route, headers=school.teacher) for route in routes
    ]


def long_log(api: httpx.Client, school: School) -> list[int]:
    asked = api.post("profile/questions", json={"game": "flowers"}, headers=school.pupil)
    answer = {"question": asked.json()["questions"][0]["id"], "answer": 1}
    marked = _status(api, "POST", "profile/answers", json=answer, headers=school.pupil)
    return [marked, _status(api, "GET", "profile/export", headers=school.pupil)]


def vast_import(api: httpx.Client, school: School) -> list[int]:
    """Imports 20 MB of answers twice and 20 MB of games, exports it all, and deletes it."""
    own = bearer(api.post("profiles", json={"name": "A", "avatar": "fox"}).json()["token"])
    api.post("profile/questions", json={"game": "flowers"}, headers=own)
    (asked,) = api.get("profile/export", headers=own).json()["questions"]
    seat = {"seat": 0, "name": "Я", "avatar": "fox", "help": "ask", "created_at": time.time()}
    game = {"table": "ID", "game": "safari", **seat, "moves": [{"type": "pass"}] * 200}
    answer = asked | {"id": "ID", "answer": 4, "answered_at": time.time()}
    answers = b'{"format":1,"questions":[%s]}' % _copies(answer)
    games = b'{"format":1,"questions":[],"games":[%s]}' % _copies(game)
    keyed = [own | {"Idempotency-Key": str(number) * 16} for number in range(3)]
    statuses = [
        _status(api, "POST", "profile/import", content=file, headers=headers)
        for file, headers in zip((answers, answers, games), keyed, strict=True)
    ]
    statuses.append(_status(api, "GET", "profile/export", headers=own))
    return [*statuses, _status(api, "DELETE", "profile", headers=own)]


def _copies(entry: Json) -> bytes:
    """Returns 20 MB of the entry, with a new id in each copy."""
    text = json.encode(entry).replace(b'"ID"', b'"%016d"')
    return b",".join(text % number for number in range(20_900_000 // (len(text % 0) + 1)))


def long_game(api: httpx.Client, school: School) -> list[int]:
    """Opens it, saves it, reviews it and replays it."""
    routes = [school.long_table + route for route in ("", "/record", "/review")]
    statuses = [_status(api, "GET", route, headers=school.long_seat) for route in routes]
    return [*statuses, _status(api, "POST", "replays", content=school.long_record)]


#: The deletion comes last, since the others need the class.
REQUESTS: dict[str, Request] = {
    "deck": deck,
    "malformed": malformed,
    "workbook": workbook,
    "pdfs": pdfs,
    "report": _teachers("GET", "", "/report", "/report.xlsx", "/worksheets"),
    "export": _teachers("GET", "/export"),
    "long-log": long_log,
    "import": vast_import,
    "long-game": long_game,
    "deletion": _teachers("DELETE", "/sessions", ""),
}
