"""People who play one game after another, and go on by themselves whatever befalls the server."""

import asyncio
import random
from collections.abc import Callable
from functools import partial

from benchmarks.crash.doors import HttpDoor, Line, Refused, SocketDoor
from benchmarks.crash.ledger import UNDO, Account, Ledger, Step
from benchmarks.rig.choosing import GAMES, Json, ordinary

#: Each seat has a person's door, or a bot's level.
SEATINGS: list[tuple[type[HttpDoor] | str, ...]] = [
    (SocketDoor, SocketDoor, SocketDoor),
    (SocketDoor, "steady", "gentle"),
    (HttpDoor, SocketDoor, SocketDoor),
    (HttpDoor, "steady", HttpDoor),
]
UNDO_CHANCE, QUESTION_CHANCE = 0.1, 0.3


class Party:
    def __init__(self, number: int, new_line: Callable[[], Line], ledger: Ledger) -> None:
        self._game = GAMES[number % len(GAMES)]
        self._seating = SEATINGS[number % len(SEATINGS)]
        self._new_line, self._ledger = new_line, ledger
        self.table = "(not yet made)"
        #: How many of its steps were acknowledged, at all its tables.
        self.steps = 0

    async def play(self) -> None:
        """Until cancelled, or refused for no good reason."""
        try:
            while True:
                doors = await self._sit_down()
                async with asyncio.TaskGroup() as people:
                    for door in doors:
                        people.create_task(self._play_seat(door))
                self._ledger.counts["games finished"] += 1
        except* Refused as refusals:
            self._ledger.faults += [f"table {self.table}: {one}" for one in refusals.exceptions]

    async def _sit_down(self) -> list[HttpDoor]:
        seats = [{"bot": one} if isinstance(one, str) else {"name": "Ann"} for one in self._seating]
        line, order = self._new_line(), {"game": self._game, "seats": seats}
        made = await line.insist(partial(line.call, "/api/tables", order))
        people = {n: door for n, door in enumerate(self._seating) if not isinstance(door, str)}
        self.table = made["id"]
        account = self._ledger.tables[self.table] = Account(set(people))
        return [
            door(self._new_line(), self.table, seat, made["seats"][seat]["token"], account)
            for seat, door in people.items()
        ]

    async def _play_seat(self, door: HttpDoor) -> None:
        version = -1
        try:
            while True:
                while door.sight.version <= version:
                    await door.line.insist(door.listen)
                version, view, can_undo = door.sight
                if view["to_move"] is None:
                    return
                if can_undo and random.random() < UNDO_CHANCE:
                    await self._take(door, version, UNDO)
                elif view["moves"]:
                    if random.random() < QUESTION_CHANCE:
                        await self._answer_questions(door)
                    await self._take(door, version, ordinary(view["moves"]))
        finally:
            door.close()

    async def _take(self, door: HttpDoor, version: int, move: Json) -> None:
        step = Step.of(version + 1, door.seat, move)
        door.account.sent.add(step)
        try:
            await door.line.insist(partial(door.send, version, move), "moves")
        except Refused as refusal:
            door.account.sent.remove(step)
            if refusal.code != "stale_version":  # an undo and the next seat's move may cross
                raise
            self._ledger.counts["stale moves"] += 1
        else:
            door.account.acknowledged.add(step)
            self.steps += 1

    async def _answer_questions(self, door: HttpDoor) -> None:
        asked = await door.line.insist(partial(door.call, "/questions", {"occasion": "turn"}))
        for question in asked["questions"]:
            answer = random.choice([None, *range(1, 20)])
            body = {"question": question["id"], "answer": answer}
            await door.line.insist(partial(door.call, "/answers", body), "answers")
            self._ledger.answers[question["id"]] = answer
