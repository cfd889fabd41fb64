"""Runs a school's lessons on the first release, and five times as many on this one.

It exits with 1 unless a core carries five times the pupils, and a report costs a twentieth.
"""

import asyncio
import random
import statistics
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from benchmarks.load.figures import Figures, Meter, as_table, percentile_ms
from benchmarks.rig.classes import Class, Rows, add_class, bearer, past_answers, sign_up_teacher
from benchmarks.rig.fleet import Fleet, connected, positive, running
from benchmarks.rig.processes import RunFailed, Server, allow_files, http_client
from benchmarks.school.devices import (
    BOARD_POLL_SECONDS,
    TABLET_POLL_SECONDS,
    LessonTable,
    Traffic,
)

CLASS_SIZE, HEAD_START_MOVES, SETTLING_SECONDS, REPORTS = 30, 40, 10, 5
MORE_PUPILS, CHEAPER_REPORT = 5, 20


async def measure(python: str, class_count: int, asked: Namespace) -> Figures:
    with TemporaryDirectory(prefix="polyana-") as folder:
        fleet = Fleet(Path(folder), None, 1, python)
        (server,) = fleet.servers
        url = f"http://{server.address}/api/"
        with httpx.Client(base_url=url, timeout=300, trust_env=False) as api:
            async with http_client() as http:
                async with running([server], http):
                    teacher = sign_up_teacher(server, api)
                    classes = [add_class(api, teacher, CLASS_SIZE) for _ in range(class_count)]
                _add_answers(fleet.database, classes, asked.answers)
                async with running([server], http):
                    api.headers.update(bearer(teacher))
                    # Where a release keeps summaries of the logs, the first reading makes them.
                    first = [_report_cpu(server, api, own) for own in classes]
                    traffic = Traffic(server.address, http, is_first_release=python == asked.first)
                    figures = await _teach(server, api, traffic, teacher, classes, asked.seconds)
                    later = [_report_cpu(server, api, classes[0]) for _ in range(REPORTS)]
    reports = {"first_report_ms": statistics.median(first), "report_ms": statistics.mean(later)}
    return figures | reports


def _add_answers(database: str, classes: list[Class], count: int) -> None:
    with connected(database) as connection:
        rows = Rows(connection)
        for card in (card for own in classes for card in own.cards if count):
            rows.add("questions", past_answers(card["id"], count))


def _report_cpu(server: Server, api: httpx.Client, own: Class) -> float:
    before = server.cpu_seconds()
    api.get(f"{own.path}/report", params={"utc_offset": 180}).raise_for_status()
    return 1000 * (server.cpu_seconds() - before)


def _begin_lesson(api: httpx.Client, own: Class) -> dict[str, list[str]]:
    """Returns each table's tokens, by its id."""
    api.put(f"{own.path}/sign-in", json={"open": True})
    tokens = {card["id"]: own.sign_in(api, card) for card in own.cards}
    lesson = {"game": "flowers", "seating": "random", "minutes": 90}
    api.post(f"{own.path}/lesson", json=lesson).raise_for_status()
    tables = api.get(own.path).json()["lesson"]["tables"]
    return {one["id"]: [tokens[seat["pupil"]] for seat in one["seats"]] for one in tables}


async def _teach(
    server: Server,
    api: httpx.Client,
    traffic: Traffic,
    teacher: str,
    classes: list[Class],
    seconds: int,
) -> Figures:
    meter, tasks = Meter([server]), list[asyncio.Task[None]]()
    for own in classes:
        seating = await asyncio.to_thread(_begin_lesson, api, own)
        work = [traffic.follow(own.path, teacher, BOARD_POLL_SECONDS)]
        for id, tokens in seating.items():
            await (table := LessonTable(traffic, id, tokens)).open(
                random.randint(0, HEAD_START_MOVES)
            )
            work += [table.play()]
            work += [traffic.follow("pupil", token, TABLET_POLL_SECONDS) for token in tokens]
        tasks += map(asyncio.create_task, work)
    await asyncio.sleep(SETTLING_SECONDS)
    for record in traffic.counts, traffic.move_waits, traffic.request_waits:
        record.clear()
    with meter.running():
        failed, _ = await asyncio.wait(tasks, timeout=seconds, return_when="FIRST_COMPLETED")
    memory = meter.resident_mib()
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
    if failed or traffic.counts["refusals"]:
        raise RunFailed(f"a device failed: {[task.exception() for task in failed]!r}")
    pupils, cores = CLASS_SIZE * len(classes), meter.server_cpu / meter.wall
    kinds = "moves", "asks", "answers", "polls", "pushes"
    return {
        "pupils": pupils,
        **{
            f"{one}_a_pupil_minute": traffic.counts[one] / pupils / meter.wall * 60 for one in kinds
        },
        "move_p99_ms": percentile_ms(traffic.move_waits, 99),
        "request_p99_ms": percentile_ms(traffic.request_waits, 99),
        "resident_mib": memory,
        "server_cores": cores,
        "pupils_a_core": pupils / cores,
    }


def main() -> int:
    parser = ArgumentParser("python -m benchmarks.school", description=__doc__)
    parser.add_argument("first", metavar="PYTHON", help="one that has the first release installed")
    parser.add_argument("--classes", type=positive, default=3, help="of 30, on the first release")
    parser.add_argument("--answers", type=int, default=5000, help="that each pupil has given")
    parser.add_argument("--seconds", type=positive, default=90)
    asked = parser.parse_args()
    allow_files(MORE_PUPILS * asked.classes * CLASS_SIZE * 3 + 1000)
    try:
        first = asyncio.run(measure(asked.first, asked.classes, asked))
        ours = asyncio.run(measure(sys.executable, MORE_PUPILS * asked.classes, asked))
    except RunFailed as error:
        sys.exit(str(error))
    ratio = {key: ours[key] / first[key] for key in ours if first[key]}
    print(as_table({"first release": first, "this one": ours, "ratio": ratio}))
    return int(ratio["pupils_a_core"] < MORE_PUPILS or ratio["report_ms"] > 1 / CHEAPER_REPORT)


if __name__ == "__main__":
    sys.exit(main())
