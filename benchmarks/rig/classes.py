"""A teacher, classes, and a year of answers, made in ways that every release understands."""

import random
import re
import secrets
import time
from typing import NamedTuple

import httpx
from sqlalchemy import Connection, MetaData, insert

from benchmarks.rig.choosing import Json
from benchmarks.rig.processes import RunFailed, Server

YEAR = 300 * 86_400


class Class(NamedTuple):
    path: str
    code: str
    cards: list[Json]

    def sign_in(self, api: httpx.Client, card: Json) -> str:
        form = {"code": self.code, "pupil": card["id"], "pictures": card["pictures"]}
        return str(api.post("door/sign-in", json=form).raise_for_status().json()["token"])


def bearer(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}


def sign_up_teacher(server: Server, api: httpx.Client) -> str:
    if not (link := re.search(r"#/invited/(\S+)", server.output())):
        raise RunFailed("the server printed no invitation")
    form = {"invitation": link[1], "login": "t", "name": "T", "password": "long enough"}
    return str(api.post("teachers", json=form).json()["token"])


def add_class(api: httpx.Client, teacher: str, size: int) -> Class:
    """Makes a class whose sign-in is open."""
    headers = bearer(teacher)
    own = api.post("classes", json={"name": "2A"}, headers=headers).raise_for_status().json()
    path = f"classes/{own['id']}"
    pupils = [{"full_name": f"P {n}", "name": f"P {n}", "avatar": "fox"} for n in range(size)]
    api.post(f"{path}/pupils", json={"pupils": pupils}, headers=headers).raise_for_status()
    api.put(f"{path}/sign-in", json={"open": True}, headers=headers)
    return Class(path, own["code"], api.get(f"{path}/cards", headers=headers).json())


class Rows:
    """Writes straight into a stopped server's database."""

    def __init__(self, connection: Connection) -> None:
        schema = MetaData()
        schema.reflect(connection)
        self._connection, self.tables = connection, schema.tables

    def add(self, table: str, rows: list[Json]) -> None:
        self._connection.execute(insert(self.tables[table]), rows)


def past_answers(pupil_id: str, count: int) -> list[Json]:
    def answer(at: float) -> Json:
        rows, each = random.randint(2, 9), random.randint(2, 9)
        prompt = {"kind": "bouquet", "row_count": rows, "row_size": each, "asked_for": "total"}
        given = {"asked_at": at, "answered_at": at, "answer": rows * each + (random.random() < 0.2)}
        return {"id": secrets.token_urlsafe(12), **common, **prompt, **given}

    common = {"profile_id": pupil_id, "game": "flowers", "occasion": "warm_up", "shown": False}
    return [answer(time.time() - YEAR * (1 - n / count)) for n in range(count)]
