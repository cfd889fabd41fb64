"""Whatever happens in a lesson, a result stands, and an export holds only the pupil's own play."""

import random
from collections import Counter, defaultdict

import pytest

from polyana.bots import make_bot
from tests.calling import until
from tests.classroom.test_lesson_results import exported
from tests.classroom.test_lessons import no_chance  # noqa: F401

SHORT_GAMES = {
    "flowers": {"coins_to_win": 3},
    "safari": {"paws_to_win": 1},
    "houses": {"rounds": 3},
}
EVENTS = Counter(play=12, rematch=7, join=5, move=4, swap=4, leave=2, bell=2)


class RandomLessons:
    """Does what pupils and their teacher might, and keeps its own account of who made each move."""

    def __init__(self, own, game, seed):
        self.own, self.game, self.chance = own, game, random.Random(seed)
        self.bot = make_bot(game, seed=1)
        #: By pupil, and then by table and seat.
        self.moves = defaultdict(lambda: defaultdict(list))
        #: Each finished game, as it was first listed.
        self.results = {}
        #: How often each kind of event was not refused.
        self.done = Counter()

    def step(self, kind):
        lesson = until(self._lesson_at_rest)
        if lesson["status"] == "over":
            self.begin()
            lesson = until(self._lesson_at_rest)
        answer = getattr(self, kind)(*self.chance.sample(self.own.pupils, 2), lesson["tables"])
        assert answer is None or answer.status_code < 500
        self.done[kind] += bool(answer and answer.is_success)
        self.own.reconcile()

    def begin(self):
        self.own.begin(game=self.game, options=SHORT_GAMES[self.game])

    def play(self, pupil, _, tables):
        if not (table := self._table_of(pupil)):
            return None
        answer, seats = None, self._seats_at(table.id, tables)
        table.tokens = {seat: one.token for seat, one in seats.items()}
        awaited = [*seats, None]
        for _ in range(self.chance.choice([3, 20])):
            state = until(lambda: (now := table.look())["view"]["to_move"] in awaited and now)
            if (seat := state["view"]["to_move"]) is None:
                break
            move = self.bot.choose(table.look(seat)["view"])
            answer = table.send(seat, state["version"], move)
            assert answer.is_success, answer.text
            self.moves[seats[seat].id][table.id, seat].append(move)
        return answer

    def rematch(self, _, __, tables):
        for id in (table["id"] for table in tables if table["status"] == "over"):
            for pupil in self._seats_at(id, tables).values():
                table, seat = pupil.table()
                return table.ask("POST", "/rematch", seat)
        return None

    def join(self, pupil, friend, tables):
        pupil.sign_in(*[friend] * (bool(friend.token) and self.chance.random() < 0.3))
        return pupil.whereabouts()

    def leave(self, pupil, _, tables):
        answer, pupil.token = self.own.ask("DELETE", f"/pupils/{pupil.id}/session"), None
        return answer

    def move(self, pupil, _, tables):
        to = self.chance.choice([None, *(table["id"] for table in tables)])
        return self.own.ask("PUT", f"/pupils/{pupil.id}/seat", table=to)

    def swap(self, pupil, other, tables):
        return self.own.ask("PUT", f"/pupils/{pupil.id}/seat", swap_with=other.id)

    def bell(self, *_):
        return self.own.ask("POST", "/lesson/bell", at_once=self.chance.random() < 0.7)

    def check_results(self):
        lessons = self.own.ask("GET", "/lessons").json()
        listed = {game["id"]: game for lesson in lessons for game in lesson["games"]}
        assert {id: listed.get(id) for id in self.results} == self.results
        self.results = listed

    def _lesson_at_rest(self):
        """Gives the lesson unless a robot is to move, so that a seed always has one outcome."""
        lesson = self.own.board()["lesson"]
        seats = [seat for table in lesson["tables"] for seat in table["seats"] if seat["awaited"]]
        return not any(seat["bot"] or seat["stand_in"] for seat in seats) and lesson

    def _table_of(self, pupil):
        return pupil.table()[0] if pupil.token and pupil.whereabouts().json()["table"] else None

    def _seats_at(self, id, tables):
        present = {one.id: one for one in self.own.pupils if one.token}
        seats = next(table["seats"] for table in tables if table["id"] == id)
        return {n: present[one["pupil"]] for n, one in enumerate(seats) if one["pupil"] in present}


@pytest.mark.parametrize(("game", "seed"), [("flowers", 3), ("safari", 4), ("houses", 2)])
def test_results_stand_and_exports_follow_the_child(signed_in, monkeypatch, game, seed):
    monkeypatch.setattr("polyana.table.autoplay.STAND_IN_SECONDS", 0)
    own = signed_in(5, present=4)
    lessons = RandomLessons(own, game, seed)
    lessons.begin()
    for kind in lessons.chance.sample([*EVENTS], EVENTS.total(), counts=EVENTS.values()):
        lessons.step(kind)
        lessons.check_results()
    own.ask("POST", "/lesson/bell", at_once=True)
    lessons.check_results()
    assert all(lessons.done[kind] for kind in EVENTS)

    for pupil in own.pupils:
        moves = lessons.moves[pupil.id]
        at_end = {
            (id, number): seat
            for id, result in lessons.results.items()
            for number, seat in enumerate(result["seats"])
            if seat["pupil"] == pupil.id
        }
        games = {(one["table"], one["seat"]): one for one in exported(own, pupil)["games"]}
        assert games.keys() == moves.keys() | at_end.keys()
        for place, played in games.items():
            seat = at_end.get(place, {"score": None, "won": False})
            assert played["moves"] == moves[place]
            assert (played.get("score"), played["won"]) == (seat["score"], seat["won"])
            assert played["moves"] or not played["won"]
