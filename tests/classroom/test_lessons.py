import random
import time
from itertools import count

import pytest
from sqlalchemy import select

import polyana
from polyana.bots import make_bot
from polyana.common.tokens import hash_token
from polyana.core.game import rounds_played
from polyana.games import GAMES
from polyana.store import schema
from polyana.store.queries.lessons import change_lesson, latest_lesson
from polyana.store.queries.pupil_sessions import set_session
from tests.calling import Caller, error_of, solve, until
from tests.schooling import Teacher
from tests.serving import LiveServer

pytestmark = pytest.mark.each_database


@pytest.fixture(autouse=True)
def no_chance(monkeypatch, seeded_bots):
    """The same seating and the same deals every time."""

    def seeded_game(game, players, seed=None, options=None, deck=None):
        seed = next(seeds) if seed is None else seed
        return polyana.new_game(game, players, seed, options, deck=deck)

    chance, seeds = random.Random(1), count(1)
    monkeypatch.setattr("polyana.classroom.seating_plan.shuffle", chance.shuffle)
    monkeypatch.setattr("polyana.classroom.seating_plan.sample", chance.sample)
    monkeypatch.setattr("polyana.classroom.lesson_tables.new_game", seeded_game)


def shared_table(*pupils):
    table, _ = pupils[0].table()
    table.tokens = {pupil.table()[1]: pupil.token for pupil in pupils}
    return table


def play_on(table, moves=2000, answer=None):
    """`steady` plays for each pupil. Returns the spectator's last view."""
    state = table.look()
    bot = make_bot(state["view"]["game"], seed=1)
    for _ in range(moves):
        if (seat := state["view"]["to_move"]) is None:
            break
        if state["view"]["seat"] != seat:
            state = table.look(seat)
        if answer and seat == state["view"]["turn"]:
            for question in table.ask("POST", "/questions", seat, occasion="turn").json()[
                "questions"
            ]:
                table.ask(
                    "POST", "/answers", seat, question=question["id"], answer=answer(question)
                )
        if state["view"]["moves"]:
            table.send(seat, state["version"], bot.choose(state["view"]))
        state = table.look(seat)
    return table.look()["view"]


def run_out_of_time(server, own):
    run = server.database.write
    lesson = server.call(run(latest_lesson, own.id))
    server.call(run(change_lesson, lesson.id, bell_at=time.time()))


def test_a_teachers_own_deck_is_dealt_at_every_table_if_it_suits_them_all(signed_in):
    own = signed_in(3, present=2)
    small = own.ask("POST", "/lesson", game="safari", deck={"cards": {"7": 20}})
    assert error_of(small) == (422, "bad_deck")
    assert "5 players need 32" in small.json()["error"]["message"]
    assert error_of(own.ask("POST", "/lesson", game="safari", deck="my.toml")) == (422, "bad_deck")
    own.begin([0, 1], game="safari", deck="[cards]\n7 = 40")
    own.pupils[2].sign_in()
    own.reconcile()
    assert own.seating() == [[0, 1], [2, None]]
    for pupil in own.pupils:
        assert pupil.table()[0].look()["view"]["decks"] == {"cards": {"7": 40}}


def test_chosen_tables_are_dealt_at_every_table_of_a_lesson(signed_in):
    own = signed_in(4)
    refused = own.ask("POST", "/lesson", game="flowers", options={"tables": [13]})
    assert error_of(refused) == (422, "bad_setup")
    own.begin([0, 1], [2, 3], game="flowers", options={"variant": "beginner", "tables": [11]})
    for pupil in own.pupils:
        view = pupil.table()[0].look()["view"]
        assert {customer["wants"] % 11 for customer in view["customers"]} == {0}


def test_thirty_pupils_from_one_address_play_from_the_list_to_the_report(server, signed_in):
    own = signed_in(30, present=26)
    pupils = own.pupils
    pupils[26].sign_in(pupils[0])
    pupils[27].sign_in(pupils[0], pupils[26])
    own.begin(game="houses", options={"practise": [4]}, seating="random")
    assert sorted(map(len, own.seating())) == [2, 2, 3, 3, 3, 3, 3, 3, 3, 3]
    assert [0, 26, 27] in map(sorted, own.seating())
    for late in pupils[28:]:
        late.sign_in()
    own.reconcile()
    tables = [shared_table(*[pupils[n] for n in table]) for table in own.seating()]

    def answer(question):
        return solve(question) + ({question["each"], question["rows"]} == {4})

    for table in tables:
        play_on(table, 2 * len(table.tokens) + 1, answer)
    run_out_of_time(server, own)
    until(lambda: all(table.look()["table"]["last_round"] for table in tables))
    for table in tables:
        assert play_on(table, answer=answer)["turns_played"] == 3 * len(table.tokens)
    own.reconcile()

    lesson, report = own.board()["lesson"], own.ask("GET", "/report").json()
    assert lesson["status"] == "over"
    for table in lesson["tables"]:
        best = max(seat["score"] for seat in table["seats"])
        assert all(seat["won"] == (seat["score"] == best) for seat in table["seats"])
    assert [len(pupil["progress"]["days"]) for pupil in report["pupils"]] == [1] * 30
    assert [hard["fact"] for hard in report["hardest"]] == [[4, 4]]


def test_similar_levels_sit_together(signed_in):
    own = signed_in(6)
    for number in (1, 2, 5):
        own.pupils[number].warm_up()
    own.begin()
    assert sorted(map(sorted, own.seating())) == [[0, 3, 4], [1, 2, 5]]


def test_a_plan_by_level_is_in_no_order_of_level(signed_in):
    own = signed_in(6)
    own.pupils[0].warm_up()
    plans = (own.ask("POST", "/plan", game="houses").json()["tables"] for _ in range(200))
    assert any(plan[0][0] == own.pupils[0].id for plan in plans)


@pytest.mark.parametrize("game", GAMES)
def test_the_bell_lets_the_round_end_and_the_record_replays(signed_in, game):
    own = signed_in(3)
    own.begin([0, 1, 2], game=game)
    table = shared_table(*own.pupils)
    play_on(table, 1)
    own.do("POST", "/lesson/bell", at_once=False)
    assert own.board()["lesson"]["status"] == "finishing"
    view = play_on(table)
    replayed = polyana.from_record(table.ask("GET", "/record").json())
    assert replayed.view(None) == view
    assert polyana.from_record(replayed.record()).view(None) == view
    if game == "safari":  # the last deal stays on the table, with no new one
        assert (view["round"], max(view["scores"])) == (1, 1)
    else:
        assert rounds_played(replayed) == 1
    assert view["winners"] == [n for n in range(3) if view["scores"][n] == max(view["scores"])]
    assert error_of(table.ask("POST", "/rematch", 0)) == (403, "time_is_up")


def test_a_pause_stops_moves_and_the_clock_and_survives_a_restart(tmp_path):
    with LiveServer(tmp_path / "db") as server, Caller(server.url) as api:
        own = Teacher(server, api).new_class("A a", "B b")
        for pupil in own.pupils:
            pupil.sign_in()
        own.begin([0, 1], minutes=1)
        own.do("PUT", "/lesson/pause", paused=True)
        paused = server.call(server.database.write(latest_lesson, own.id))
    with LiveServer(tmp_path / "db") as server, Caller(server.url) as api:
        for caller in own.pupils:
            caller.caller = api
        own.teacher.api = api
        table = shared_table(*own.pupils)
        assert error_of(table.send(0, 0, {"type": "spill"})) == (403, "paused")
        own.do("PUT", "/lesson/pause", paused=False)
        assert table.send(0, 0, {"type": "spill"}).is_success
        assert server.call(server.database.write(latest_lesson, own.id)).bell_at > paused.bell_at


def test_latecomers_take_a_bots_seat_or_get_a_table(signed_in):
    own = signed_in(5, present=2)
    own.begin([0, 1])
    own.pupils[2].sign_in()
    own.reconcile()
    assert own.seating() == [[0, 1], [2, None]]
    own.pupils[3].sign_in()
    own.reconcile()
    assert own.seating() == [[0, 1], [2, 3]]
    own.pupils[4].sign_in(own.pupils[1])
    own.reconcile()
    assert own.seating() == [[0, None], [2, 3], [1, 4]]


@pytest.fixture
def stand_ins(server, monkeypatch):
    """Which seats have one, once the first table has waited so long. They make no move."""
    monkeypatch.setattr("polyana.table.autoplay.STAND_IN_SECONDS", 3600)

    def after(own, seconds):
        async def wait(id):
            live = await server.tables.find(id)
            live.table.idle.restart(time.monotonic())
            live.check_idle(time.monotonic() + seconds)

        server.call(wait(own.board()["lesson"]["tables"][0]["id"]))
        own.reconcile()
        return [seat["stand_in"] for seat in own.board()["lesson"]["tables"][0]["seats"]]

    return after


def test_a_bot_stands_in_for_a_leaver_until_they_are_back(signed_in, stand_ins):
    own = signed_in(3)
    own.begin([0, 1, 2])
    own.pupils[2].sign_out()
    assert stand_ins(own, seconds=0) == [False, False, True]
    assert stand_ins(own, seconds=61) == [True, False, True]  # the first is awaited, and offline
    own.pupils[2].sign_in()
    assert stand_ins(own, seconds=0) == [True, False, False]


def test_after_the_bell_a_pupil_who_is_offline_gets_less_time(signed_in, stand_ins):
    own = signed_in(2)
    own.begin([0, 1])
    assert stand_ins(own, seconds=16) == [False, False]
    own.do("POST", "/lesson/bell", at_once=False)
    assert stand_ins(own, seconds=0) == [False, False]
    assert stand_ins(own, seconds=16) == [True, False]


def test_a_pupil_who_is_there_may_think_until_the_bell(signed_in, stand_ins):
    own = signed_in(2)
    own.begin([0, 1])
    with shared_table(*own.pupils).socket(0):
        assert stand_ins(own, seconds=61) == stand_ins(own, seconds=181) == [False, False]
        stand_ins(own, seconds=0)
        own.do("POST", "/lesson/bell", at_once=False)
        assert stand_ins(own, seconds=61) == [False, False]
        assert stand_ins(own, seconds=181) == [True, False]


def test_the_board_shows_who_is_stuck_or_offline(signed_in, monkeypatch):
    own = signed_in(2)
    own.begin([0, 1])

    def marks():
        seats = own.board()["lesson"]["tables"][0]["seats"]
        return [(seat["online"], seat["stuck"]) for seat in seats]

    with shared_table(*own.pupils).socket(0):
        assert marks() == [(True, False), (False, False)]
        monkeypatch.setattr("polyana.classroom.board.STUCK_SECONDS", 0)
        assert marks() == [(True, True), (False, False)]


def test_the_teacher_moves_and_swaps_pupils(signed_in):
    own = signed_in(4)
    own.begin([0, 1, 2], [3])
    first, second = (table["id"] for table in own.board()["lesson"]["tables"])

    def move(number, **where):
        return own.ask("PUT", f"/pupils/{own.pupils[number].id}/seat", **{"table": None, **where})

    assert error_of(move(3, table=first)) == (403, "no_room")
    move(1, table=second)
    move(0, swap_with=own.pupils[3].id)
    move(2)
    assert own.seating() == [[3, None, None], [0, 1], [2, None]]
    table, seat = own.pupils[0].table()
    assert (table.id, table.look(seat)["view"]["seat"]) == (second, 0)
    assert error_of(table.ask("DELETE", "/seats/0", 0)) == (403, "in_lesson")


def test_after_a_swap_nobody_is_handed_the_last_sitters_question(signed_in):
    own = signed_in(2)
    own.begin([0], [1])

    def ask(pupil):
        table, seat = pupil.table()
        (question,) = table.ask("POST", "/questions", seat, occasion="turn").json()["questions"]
        return lambda: table.ask("POST", "/answers", seat, question=question["id"], answer=1)

    ask(own.pupils[0])
    own.do("PUT", f"/pupils/{own.pupils[0].id}/seat", swap_with=own.pupils[1].id)
    assert ask(own.pupils[1])().is_success


def test_a_table_that_finishes_early_plays_again_within_the_lesson(signed_in):
    own = signed_in(2)
    own.begin([0, 1], game="houses", options={"rounds": 1})
    table = shared_table(*own.pupils)
    play_on(table)
    again = table.ask("POST", "/rematch", 0).json()["id"]
    assert [one["id"] for one in own.board()["lesson"]["tables"]] == [again]
    assert own.pupils[1].table()[0].id == again
    own.do("POST", "/lesson/bell", at_once=True)
    assert own.board()["lesson"]["status"] == "over"
    assert own.pupils[1].whereabouts().json()["table"] is None


@pytest.mark.parametrize(
    ("tables", "options", "code"),
    [
        ([[0, 1], [2, 3]], {}, "tablet_split"),
        ([[0, 1], [1, 2, 3]], {}, "bad_setup"),
        ([[0, 1, 2, 3]], {"variant": "beginner"}, "bad_setup"),
        ([[0, 3]], {"practise": [11]}, "bad_setup"),
        ([[0, 3]], {"first": 2}, "bad_setup"),
    ],
)
def test_a_bad_plan_begins_nothing(signed_in, tables, options, code):
    own = signed_in(4)
    own.pupils[3].sign_in(own.pupils[0])
    plan = [[own.pupils[number].id for number in table] for table in tables]
    refused = own.ask("POST", "/lesson", game="flowers", options=options, tables=plan)
    assert (error_of(refused), own.board()["lesson"]) == ((422, code), None)


def test_one_lesson_at_a_time(signed_in):
    own = signed_in(2)
    assert error_of(own.ask("PUT", "/lesson/pause", paused=True)) == (404, "no_lesson")
    own.begin()
    assert error_of(own.ask("POST", "/lesson", game="houses")) == (403, "lesson_running")


@pytest.mark.parametrize("comes_back", [False, True])
def test_a_pupil_who_signs_out_while_being_seated_loses_the_old_token(
    server, signed_in, monkeypatch, comes_back
):
    """The lesson has read its pupils, and only then does one sign out, and maybe in again."""
    monkeypatch.setattr("polyana.table.autoplay.STAND_IN_SECONDS", 3600)
    own, create = signed_in(2), server.tables.create
    ann, old_token = own.pupils[0], own.pupils[0].token

    async def create_late(*table):
        await server.database.write(set_session, ann.id, hash_token("new") if comes_back else None)
        return await create(*table)

    monkeypatch.setattr(server.tables, "create", create_late)
    own.begin([0, 1])
    (table,) = own.board()["lesson"]["tables"]

    def status(token):
        bearer = {"Authorization": f"Bearer {token}"}
        return own.teacher.api.get(f"api/tables/{table['id']}", headers=bearer).status_code

    assert (status(old_token), status("new")) == (401, 200 if comes_back else 401)
    assert [seat["stand_in"] for seat in table["seats"]] == [not comes_back, False]
    stored = select(schema.seats.c.token_hash).filter_by(table_id=table["id"])
    assert server.call(server.database.read(lambda c: c.scalars(stored).all())) == [None, None]
