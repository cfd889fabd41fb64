"""Retakes docs/pictures/ from the built client. Needs ImageMagick; see docs/development.md."""

import argparse
import json
import shutil
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from polyana.learning.days import DAY
from polyana.profiles.store import Learner
from polyana.web.routing.pages import CLIENT
from tests.browser.boards import flowers, garden
from tests.browser.chromium import QUIET, find_chromium
from tests.browser.conftest import MET
from tests.browser.tables import (
    DESKTOP,
    GUEST,
    PHONE,
    expect_at_rest,
    finish,
    seat_storage,
    spot,
    tap,
)
from tests.calling import Caller
from tests.classroom.simulated_term import FIRST_DAY, SimulatedPupil, school_days
from tests.schooling import Teacher
from tests.serving import LiveServer

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
NAMES = {"en": ["Masha", "Dad", "Granny"], "ru": ["Маша", "Папа", "Бабушка"]}
HOME_NETWORK = "http://192.168.1.20:8765/"  # only shown, never opened

CLASS_NAMES = {"en": "Year 3", "ru": "3 «А»"}
PUPILS = {
    "en": "Adams Ruby, Baker Leo, Clarke Amir, Evans Mia, Khan Zara, Wood Sam",
    "ru": "Белова Аня, Волков Лев, Галиев Амир, Егорова Маша, Ким Злата, Орлов Саша",
}
TERM_WEEKS = 5

GARDENS = flowers(
    garden("4 6 6 8 mole", "7 7 7", "4 4 x2", "6") | {"coins": 9},
    garden("2 3 5 5 9", "9 9", "3 3 3 3", "5") | {"coins": 12},
    garden("2 3 5 5 9", "8 8 rainbow", "2 2 2") | {"coins": 7},
) | {
    "customers": [{"wants": 21, "coins": 3}, {"wants": 36, "coins": 4}, {"wants": 49, "coins": 7}],
    "deck": ["2"] * 40,
    "discard": ["5"],
}


class Studio:
    """Takes the pictures of one language."""

    def __init__(self, browser, server, language, folder):
        self.browser, self.server, self.language, self.folder = browser, server, language, folder
        self.names = NAMES[language]

    def open(self, address="", storage=None, size=PHONE):
        kept = [
            {"name": f"polyana.{key}", "value": json.dumps(value)}
            for key, value in (MET | GUEST | (storage or {})).items()
        ]
        page = self.browser.new_page(
            viewport={"width": size[0], "height": size[1]},
            locale=self.language,
            reduced_motion="reduce",
            storage_state={"origins": [{"origin": self.server.url[:-1], "localStorage": kept}]},
        )
        page.goto(self.server.url + address)
        return page

    def sit(self, table, *seats, size=PHONE):
        return self.open(f"#/t/{table.id}", seat_storage(table, *seats), size)

    def shoot(self, page, ready):
        """A screenshot's file, taken once the spot `ready` is there."""
        spot(page, ready).wait_for()
        page.mouse.move(0, 0)
        page.wait_for_timeout(800)  # for pictures and fonts
        path = self.folder / f"{len(list(self.folder.iterdir()))}.png"
        page.screenshot(path=path)
        page.close()
        return path

    def save(self, name, *shots):
        """Side by side, in 255 colours."""
        suffix = "" if self.language == "en" else f".{self.language}"
        row = ["-background", "white", "+smush", "16", "+repage"]
        small = ["+dither", "-colors", "255", "-strip", f"PNG8:{PICTURES / name}{suffix}.png"]
        subprocess.run([shutil.which("magick") or "convert", *shots, *row, *small], check=True)

    def table(self):
        table = self.server.table(GARDENS, [self.names[0], "bot", "bot"])
        self.save("table", self.shoot(self.sit(table, 0, size=DESKTOP), "spill"))

    def starting(self):
        pages = {"": "game:safari", "#/learn/flowers": "hand:6", "#/new/flowers": "start"}
        self.save("starting", *(self.shoot(self.open(at), ready) for at, ready in pages.items()))

    def together(self):
        shared = self.server.table(GARDENS, self.names)
        curtain = self.shoot(self.sit(shared, 0, 1, 2), "lift")
        waiting = self.server.table("safari", [self.names[0], "bot", None])
        lobby = self.shoot(self.sit(waiting, 0), "copy-link")
        zoos = self.server.table("safari", [self.names[0], "bot"], seed=4)
        zoos.play({"type": "reveal", "slot": 0})
        page = self.sit(zoos, 0)
        expect_at_rest(page, 2)
        tap(page, "menu")
        self.save("together", curtain, lobby, self.shoot(page, "move-seat"))

    def learning(self):
        page = self.sit(self.server.table(GARDENS, [self.names[0], "bot", "bot"], hints=True), 0)
        tap(page, "hint")
        hint = self.shoot(page, "close-hint")
        over = finish(self.server.table("safari", self.names[:2], options={"paws_to_win": 1}))
        page = self.sit(over, over.game.winners[0])
        with page.expect_response("**/review"):
            tap(page, f"review:{over.game.winners[0]}")
        result = self.shoot(page, "rematch")
        replay = self.shoot(self.open(f"#/replay/{over.id}/12"), "slider")
        self.save("learning", hint, result, replay)

    def report(self):
        with Caller(self.server.url) as api:
            teacher = Teacher(self.server, api)
            own = teacher.new_class(*PUPILS[self.language].split(", "))
            own.ask("PUT", "", name=CLASS_NAMES[self.language]).raise_for_status()
        for number, pupil in enumerate(own.pupils):
            log = term_of(number)
            self.server.call(self.server.database.add_questions(Learner(pupil.id), log))
        session = {"teacher": {"login": teacher.login, "name": "", "token": teacher.token}}
        page = self.open(f"#/report/{own.id}", session, size=DESKTOP)
        self.save("report", self.shoot(page, "pupil:0"))


def term_of(number):
    """A simulated child's answers, up to yesterday. One child is slow, and one has stopped."""
    days = school_days(range(TERM_WEEKS))
    child = SimulatedPupil("weak", 0.4 + number / 8, seed=number, ms=9000 if number == 1 else 2500)
    shift = (time.time() // DAY - FIRST_DAY - days[-1] - 1) * DAY
    return [
        asked._replace(asked_at=asked.asked_at + shift, answered_at=asked.answered_at + shift)
        for asked in child.practise(days[:-7] if number == 3 else days).log
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--client", type=Path, default=CLIENT, help="the built client's folder")
    settings = {"client": parser.parse_args().client, "addresses": lambda: [HOME_NETWORK]}
    with (
        TemporaryDirectory() as scratch,
        LiveServer(Path(scratch) / "pictures.sqlite3", **settings) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright), args=QUIET)
        for language in NAMES:
            folder = Path(scratch) / language
            folder.mkdir()
            studio = Studio(browser, server, language, folder)
            for name in ("table", "starting", "together", "learning", "report"):
                getattr(studio, name)()


if __name__ == "__main__":
    main()
