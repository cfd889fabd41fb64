"""A lesson that is a placement or a check."""

import json
from pathlib import Path

import pytest
from sqlalchemy import func, select, update

from polyana.classroom import checks
from polyana.store.schema import check_results, lessons
from tests.calling import Holder
from tests.schooling import Teacher

DI = {"name": "Di", "avatar": "fox"}
SAMPLE = Path(__file__).parent / "samples" / "check-attempt-1.json"


def post(pupil, route="", **body):
    headers = {"Authorization": f"Bearer {pupil.token}"} if pupil.token else {}
    return pupil.caller.post(f"api/pupil/check{route}", headers=headers, json=body or None)


def right(question):
    first, second = question["first"], question["second"]
    return first // second if question["operation"] == "divide" else first * second


def send(pupil, opened, answers, ms=1000):
    typed = [{"answer": answer, "ms": ms} for answer in answers]
    return post(pupil, "/answers", lesson=opened["lesson"], answers=typed)


def take(pupil, misses=0, count=None, ms=1000):
    """Answers the first `count` questions, the first `misses` of them wrongly."""
    opened = post(pupil).json()
    questions = opened["sheet"]["questions"][:count]
    send(pupil, opened, [right(one) + (at < misses) for at, one in enumerate(questions)], ms)
    return opened


def results(own):
    """Finishes the check that is going on, and gives its results."""
    own.ask("POST", "/lesson/bell", at_once=False)
    return own.ask("GET", f"/checks/{own.board()['lesson']['id']}").json()


def code(answer):
    return answer.json()["error"]["code"]


def write(server, statement):
    server.call(server.database.write(lambda connection: connection.execute(statement).close()))


@pytest.mark.each_database
def test_a_class_takes_a_check_and_the_next_is_compared_over_the_same_pupils(signed_in):
    own = signed_in(4)
    ann, bob, cy, _ = own.pupils
    own.do("POST", "/checks", kind="own", count=10)
    take(ann, misses=5)
    take(bob, misses=1)
    assert own.board()["lesson"]["checked"] == sorted([ann.id, bob.id])
    first = results(own)
    assert (first["average"], first["comparison"]) == (70, None)
    assert first["absent"] == ["Pupil02 Kid2", "Pupil03 Kid3"]

    own.do("POST", "/checks", kind="year4")
    take(ann)
    assert results(own)["pupils"][0]["earlier"] is None

    own.do("POST", "/checks", kind="own", count=10)
    take(ann, misses=2, ms=4001)
    take(bob, count=3)
    take(cy)
    second = results(own)
    assert second["average"] == 90
    assert second["comparison"] == {"pupils": 1, "now": 80, "earlier": 50, "unlike": 0}
    anns, bobs, cys = second["pupils"]
    assert (anns["mark"], anns["earlier"]["score"]) == ({"score": 8, "out_of": 10}, 5)
    assert (len(anns["missed"]), len(anns["slow"]), anns["earlier"]["differs"]) == (2, 8, [])
    assert (bobs["finished"], bobs["answered"], bobs["earlier"]) == (False, 3, None)
    assert cys["earlier"] is None
    assert own.ask("GET", f"/checks/{first['check']['id']}").json() == first
    listed = own.ask("GET", "/checks").json()["checks"]
    assert [(one["setup"]["kind"], one["finished"]) for one in listed] == [
        ("own", 2),
        ("year4", 1),
        ("own", 2),
    ]


def test_a_comparison_says_what_differed(signed_in):
    own = signed_in(1)
    for setup in {"count": 5}, {"count": 6, "tables": [7], "seconds": None}:
        own.do("POST", "/checks", kind="own", **setup)
        take(own.pupils[0])
        last = results(own)
    assert last["pupils"][0]["earlier"]["differs"] == ["tables", "count", "seconds"]
    assert last["comparison"]["unlike"] == 1


def test_a_fact_is_missed_once_by_a_pupil_whichever_way_round(signed_in):
    own = signed_in(3)
    own.ask("PUT", "/goal", tables=[7], up_to=5)
    own.do("POST", "/checks", kind="own", count=8)
    for pupil, unknown in zip(own.pupils, [(28, 35), (35,), ()], strict=True):
        opened = post(pupil).json()
        products = map(right, opened["sheet"]["questions"])
        send(pupil, opened, [None if one in unknown else one for one in products])
    most = results(own)["most_missed"]
    assert [(one["expected"], one["missed"], one["asked"]) for one in most] == [
        (35, 2, 3),
        (28, 1, 3),
    ]


def test_extra_time_is_the_servers_to_give_and_is_remembered(signed_in):
    own = signed_in(4)
    extra = dict(
        zip([one.id for one in own.pupils], ["quarter", "double", "untimed"], strict=False)
    )
    for chosen in {"extra_time": extra}, {}:
        own.do("POST", "/checks", kind="year4", **chosen)
        sheets = [take(pupil, ms=4500)["sheet"] for pupil in own.pupils]
        assert [sheet["seconds"] for sheet in sheets] == [8, 12, None, 6]
        assert {(len(one["practice"]), len(one["questions"])) for one in sheets} == {(3, 25)}
        assert "extra" not in json.dumps(own.board())
        rows = results(own)["pupils"]
        assert [row["extra_time"] for row in rows] == [*extra.values(), None]
        assert [len(row["slow"]) for row in rows] == [0, 0, 0, 25]
        assert own.ask("GET", "/checks").json()["extra_time"] == extra
    own.do("POST", "/checks", kind="year4", extra_time={})
    assert own.ask("GET", "/checks").json()["extra_time"] == {}


@pytest.mark.parametrize("kind", ["own", "placement"])
def test_questions_keep_within_each_pupils_goal(signed_in, kind):
    own = signed_in(2)
    own.ask("PUT", "/goal", tables=[12], up_to=5)
    own.ask("PUT", f"/pupils/{own.pupils[1].id}/goal", goal={"tables": [7], "up_to": 5})
    own.do("POST", "/checks", kind=kind)
    for pupil, table in zip(own.pupils, [12, 7], strict=True):
        products = set(map(right, post(pupil).json()["sheet"]["questions"]))
        assert products <= {table * by for by in range(2, 6)}


def test_a_reload_or_a_repeat_gives_no_new_questions_and_no_second_try(signed_in, api):
    own = signed_in(1)
    (ann,) = own.pupils
    own.do("POST", "/checks", kind="own", count=5)
    opened = take(ann, misses=2, count=2)
    ann.sign_in()  # on another tablet
    again = post(ann).json()
    assert (again["sheet"], len(again["answers"])) == (opened["sheet"], 2)
    assert not ann.whereabouts().json()["checked"]
    all_right = [right(one) for one in opened["sheet"]["questions"]]
    assert code(send(ann, opened, [*all_right, 1])) == "malformed_request"
    for _ in range(2):
        assert send(ann, opened, all_right).json() == {"finished": True}
    assert post(ann).json()["finished"]
    assert ann.whereabouts().json()["checked"]
    assert results(own)["pupils"][0]["mark"]["score"] == 3

    family = Holder(api, api.post("api/profiles", json=DI).json()["token"])
    assert family.add(own.ask("GET", f"/pupils/{ann.id}/export").json()).json() == {"added": 6}
    assert family.ask("GET", "/checks").json() == ann.ask("GET", "/checks").json()
    assert [check["right"] for check in ann.ask("GET", "/checks").json()["checks"]] == [3]
    assert sum(fact["asked"] for fact in ann.ask("GET", "/progress").json()["facts"]) == 5


def test_a_pause_or_the_end_loses_no_answer(signed_in, server, monkeypatch):
    own = signed_in(2)
    ann, bob = own.pupils
    own.do("POST", "/checks", kind="own", count=5)
    opened = take(ann, count=1)
    answers = [right(one) for one in opened["sheet"]["questions"]]
    own.do("PUT", "/lesson/pause", paused=True)
    assert code(post(bob)) == "paused"
    send(ann, opened, answers[:2])
    assert results(own)["pupils"][0]["answered"] == 2
    assert code(post(bob)) == code(send(bob, opened, [1])) == "no_check"
    send(ann, opened, answers[:3])  # it was on its way
    monkeypatch.setattr(checks, "LATE_SECONDS", 0)
    assert code(send(ann, opened, answers)) == "no_check"
    last = results(own)
    assert (last["pupils"][0]["answered"], last["average"]) == (3, None)
    assert sum(fact["asked"] for fact in ann.ask("GET", "/progress").json()["facts"]) == 3
    assert ann.ask("GET", "/checks").json()["checks"] == []


def test_a_placement_tells_each_table_and_stops_when_it_is_too_hard(signed_in):
    own = signed_in(1)
    (ann,) = own.pupils
    own.do("POST", "/checks", kind="placement")
    opened, answers = post(ann).json(), []
    assert opened["sheet"]["seconds"] is None
    for question in opened["sheet"]["questions"]:
        is_known = question["second"] in (2, 5) or (question["second"] == 3 and len(answers) % 3)
        answers.append(right(question) if is_known else None)
        if send(ann, opened, answers).json()["finished"]:
            break
    (row,) = results(own)["pupils"]
    found = {one["table"]: one["knowledge"] for one in row["tables"]}
    assert found == {2: "known", 5: "known", 3: "partly", 4: "not_yet", 6: "not_yet"} | (
        dict.fromkeys([7, 8, 9], "not_asked")
    )
    assert (row["finished"], row["answered"], row["mark"]["score"]) == (True, 15, 2)

    for ms, known in (2000, 8), (11_000, 0):  # the tutor's own placement is long over
        own.do("POST", "/checks", kind="placement")
        take(ann, ms=ms)
        (later,) = results(own)["pupils"]
        assert (later["answered"], later["mark"]["score"]) == (24, known)
    assert (later["earlier"]["score"], later["earlier"]["differs"]) == (8, [])


def test_a_pupil_who_joins_late_takes_part_but_was_not_absent_earlier(signed_in):
    own = signed_in(1)
    own.do("POST", "/checks", kind="own")
    earlier = results(own)
    own.do("POST", "/checks", kind="own")
    own.do("POST", "/pupils", pupils=[{"full_name": "Zed New", "name": "New", "avatar": "fox"}])
    new = type(own.pupils[0])(own, own.ask("GET", "/cards").json()[-1])
    new.sign_in()
    take(new)
    assert [row["full_name"] for row in results(own)["pupils"]] == ["Zed New"]
    assert own.ask("GET", f"/checks/{earlier['check']['id']}").json() == earlier


def test_the_last_result_and_the_extra_time_follow_a_pupil_to_another_class(signed_in):
    old, new = signed_in(1), signed_in(0)
    (ann,) = old.pupils
    old.do("POST", "/checks", kind="year4", extra_time={ann.id: "half"})
    take(ann, misses=10)
    before = results(old)
    old.do("PUT", f"/pupils/{ann.id}/class", to=new.id)
    ann = type(ann)(new, new.ask("GET", "/cards").json()[0])
    ann.sign_in()
    new.do("POST", "/checks", kind="year4")
    take(ann, misses=4)
    (row,) = results(new)["pupils"]
    assert (row["mark"]["score"], row["earlier"]["score"], row["seconds"]) == (21, 15, 9)
    assert old.ask("GET", f"/checks/{before['check']['id']}").json() == before


def test_deleting_a_pupil_erases_their_attempts(signed_in, server):
    own = signed_in(2)
    ann, _ = own.pupils
    own.do("POST", "/checks", kind="own", extra_time={ann.id: "half"})
    take(ann)
    own.do("DELETE", f"/pupils/{ann.id}")
    assert results(own)["pupils"] == []
    counts = (
        select(func.count()).where(check_results.c.profile_id == ann.id),
        select(func.count()).where(lessons.c.check_setup.contains(ann.id)),
    )
    assert [server.call(server.database.read(lambda db, q=q: db.scalar(q))) for q in counts] == [
        0,
        0,
    ]


def test_what_was_stored_as_format_1_opens(signed_in, server):
    own, sample = signed_in(1), json.loads(SAMPLE.read_text())
    own.do("POST", "/checks", kind="year4")
    id = own.board()["lesson"]["id"]
    setup, attempt = (
        json.dumps(sample[key], separators=(",", ":")) for key in ("setup", "attempt")
    )
    write(server, update(lessons).filter_by(id=id).values(check_setup=setup))
    write(server, update(check_results).filter_by(lesson_id=id).values(data=attempt))
    found = results(own)
    (row,) = found["pupils"]
    assert (found["check"]["setup"]["tables"], found["average"]) == ([7], 50)
    assert (row["extra_time"], row["seconds"], row["missed"][0]["expected"]) == ("half", 9, 8)
    assert own.board()["lesson"]["checked"] == [own.pupils[0].id]


@pytest.mark.parametrize(
    ("body", "refusal"),
    [
        ({"kind": "year4", "count": 5}, "malformed_request"),
        ({"kind": "placement", "seconds": 3}, "malformed_request"),
        ({"kind": "own", "seconds": 31}, "malformed_request"),
        ({"kind": "own", "extra_time": {"nobody": "half"}}, "not_in_class"),
    ],
)
def test_a_bad_setup_begins_nothing(signed_in, body, refusal):
    own = signed_in(0)
    assert code(own.ask("POST", "/checks", **body)) == refusal
    assert own.board()["lesson"] is None


def test_a_pupil_takes_a_check_only_while_one_is_going_on(signed_in):
    own = signed_in(1)
    (ann,) = own.pupils
    assert code(post(ann)) == "no_check"
    assert code(ann.ask("POST", "/checks/questions", kind="own")) == "teachers_business"
    own.begin([0])
    assert code(post(ann)) == "no_check"
    assert code(own.ask("POST", "/checks", kind="own")) == "lesson_running"
    assert code(own.ask("GET", f"/checks/{own.board()['lesson']['id']}")) == "no_check"


def test_who_can_reach_what(signed_in, server, api):
    own, other, stranger = signed_in(1), signed_in(1), Teacher(server, api)
    (ann,), (outsider,) = own.pupils, other.pupils
    family = api.post("api/profiles", json=DI).json()["token"]
    card = {"code": own.ask("POST", "/home-cards").json()[0]["code"]}
    home = api.post("api/door/home", json=card).json()["token"]
    own.do("POST", "/checks", kind="own")
    opened = post(ann).json()
    lesson = opened["lesson"]

    refusals = {stranger.token: "no_class"} | dict.fromkeys(
        [ann.token, outsider.token, family, home, None], "no_teacher"
    )
    for method, route in ("POST", ""), ("GET", ""), ("GET", f"/{lesson}"):
        for token, refusal in refusals.items():
            headers = {"Authorization": f"Bearer {token}"} if token else {}
            body = {"kind": "own"} if method == "POST" else None
            path = f"api/classes/{own.id}/checks{route}"
            assert code(api.request(method, path, headers=headers, json=body)) == refusal
    assert code(other.ask("GET", f"/checks/{lesson}")) == "no_check"

    refusals = {outsider.token: "no_check"} | dict.fromkeys(
        [own.teacher.token, stranger.token, family, home, None], "no_pupil"
    )
    for token, refusal in refusals.items():
        caller = Holder(api, token)
        assert code(post(caller)) == code(send(caller, opened, [1])) == refusal
    assert results(own)["pupils"] == []
    for route in "/checks/questions", "/checks":
        assert code(Holder(api, home).ask("POST", route, kind="own")) == "teachers_business"


def test_an_archived_class_shows_its_checks_and_begins_no_other(signed_in):
    own = signed_in(1)
    own.do("POST", "/checks", kind="own")
    take(own.pupils[0])
    before = results(own)
    own.do("PUT", "/archive", archived=True)
    assert code(own.ask("POST", "/checks", kind="own")) == "class_archived"
    assert own.ask("GET", "/checks").json()["archived"]
    assert own.ask("GET", f"/checks/{before['check']['id']}").json() == before


def test_a_colleague_can_give_a_check_and_read_it(signed_in, server, api):
    own, colleague = signed_in(1), Teacher(server, api)
    own.ask("POST", "/teachers", login=colleague.login)
    own.teacher = colleague
    own.do("POST", "/checks", kind="own")
    take(own.pupils[0])
    assert results(own)["average"] == 100
    assert len(own.ask("GET", "/checks").json()["checks"]) == 1
