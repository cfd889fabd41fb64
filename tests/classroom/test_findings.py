"""The report's findings, on simulated terms."""

import time
from copy import deepcopy

import pytest

from polyana.classroom.findings import Observed, find
from polyana.classroom.totals import class_totals, pupil_totals
from polyana.core.tutoring import Prompt, Question
from polyana.lab.tutor_children import MODELS
from polyana.learning.days import DAY
from polyana.learning.goal import NO_GOAL, Goal
from polyana.learning.pace import date_of
from polyana.profiles.store import Learner
from tests.calling import Caller
from tests.classroom.simulated_term import FIRST_DAY, UTC_OFFSET, SimulatedPupil, school_days
from tests.schooling import PASSWORD, Teacher
from tests.serving import LiveServer

TERM, FRIDAY = school_days(range(5)), 32


def date(day):
    return date_of(FIRST_DAY + day)


def findings_on(day, pupils, added=None):
    observed = [
        Observed(name, date((added or {}).get(name, -1)), pupil.progress_on(day))
        for name, pupil in pupils.items()
    ]
    return find(observed, FIRST_DAY + day)


def scripted(answers, goal=NO_GOAL, ms=None):
    """A pupil who gave these answers. Each is (day, rows, each, whether it was right)."""
    pupil = SimulatedPupil("ordinary", 1, goal=goal)
    for number, (day, rows, each, right) in enumerate(answers):
        at = (FIRST_DAY + day) * DAY + number
        asked = Question(str(number), "flowers", Prompt("bouquet", rows, each, {}), "warm_up", at)
        given = rows * each + (not right)
        answered = asked._replace(answered_at=at, answer=given, ms=ms, utc_offset=UTC_OFFSET)
        pupil.summary.add(answered)
    return pupil


@pytest.fixture(scope="module", params=MODELS)
def pupils(request):
    """A class after five weeks of four rounds each."""

    def pupil(level, ability, days=TERM, **more):
        return SimulatedPupil(level, ability, model=request.param, **more).practise(days)

    return {
        "strong": pupil("ordinary", 1.4),
        **{f"ordinary {seed}": pupil("ordinary", 0.8 + seed / 10, seed=seed) for seed in range(5)},
        "weak": pupil("weak", 0.3),
        "counts on fingers": pupil("ordinary", 1.2, ms=9000),
        "has an easier goal": pupil("weak", 0.4, goal=Goal(tables=(2,))),
        "absent": pupil("weak", 0.3, school_days(range(3))),
        "never came": pupil("ordinary", 1, []),
        "arrived on Monday": pupil("ordinary", 1, school_days([4], (1, 3, 4))),
        "arrived today": pupil("ordinary", 1, []),
    }


ADDED = {"arrived on Monday": 28, "arrived today": FRIDAY}


def test_each_child_lands_where_a_teacher_would_put_them(pupils):
    found = findings_on(FRIDAY, pupils, ADDED)
    assert (found.break_since, found.new) == (None, ["arrived today"])
    assert found.not_practised == ["never came", "absent"]
    reasons = [(one.pupil, one.reason == "slow") for one in found.stuck]
    assert reasons == [("weak", False), ("counts on fingers", True)]
    assert all(3 <= len(one.facts) <= 5 for one in found.stuck)
    assert all(min(one.fact) > 2 for one in found.stuck[0].facts)


def test_a_holiday_blames_nobody_and_forgets_nothing(pupils):
    before, after = findings_on(FRIDAY, pupils, ADDED), findings_on(FRIDAY + 17, pupils, ADDED)
    assert after.break_since == date(FRIDAY)
    after.break_since = None
    assert after == before


def test_one_keen_child_does_not_end_a_holiday_but_the_first_lesson_does(pupils):
    pupils = deepcopy(pupils)
    pupils["strong"].practise([FRIDAY + 12])
    assert findings_on(FRIDAY + 16, pupils, ADDED).not_practised == ["never came", "absent"]
    for name in pupils.keys() - {"ordinary 0"}:
        pupils[name].practise([FRIDAY + 17])
    found = findings_on(FRIDAY + 17, pupils, ADDED)
    assert (found.break_since, found.not_practised, found.new) == (None, ["ordinary 0"], [])
    assert {one.pupil for one in found.stuck} - {"weak", "absent"} == {"counts on fingers"}


def test_the_trend_adds_up_each_pupils_own_goal(pupils):
    totals = {
        name: pupil_totals(pupil.progress_on(FRIDAY), FIRST_DAY + FRIDAY)
        for name, pupil in pupils.items()
    }
    easier, whole = totals["has an easier goal"], class_totals([*totals.values()])
    assert [(one.table, one.fluent, one.total) for one in easier.tables] == [(2, easier.fluent, 8)]
    assert totals["strong"].fluent > 30 > totals["weak"].fluent
    assert totals["counts on fingers"].fluent == 0
    assert totals["absent"].last_practised == date(18)
    assert (whole.total, whole.last_practised) == (12 * 36 + 8, date(FRIDAY))
    assert [week.practised for week in whole.weeks] == [0] * 7 + [10, 10, 10, 9, 10]
    assert (whole.weeks[-1].ends, whole.weeks[-1].answers) == (date(FRIDAY), 20 * (9 * 4 + 3))
    assert whole.weeks[-1].fluent == whole.fluent == whole.weeks[-5].fluent + whole.gained


def test_a_class_that_has_not_begun_is_new_for_a_week():
    pupils = {"Ann": scripted([]), "Bob": scripted([])}
    assert findings_on(5, pupils).new == ["Ann", "Bob"]
    assert findings_on(6, pupils).not_practised == ["Ann", "Bob"]
    assert find([], FIRST_DAY).break_since is None


def test_seven_days_include_today():
    pupils = {str(day): scripted([(day, 2, 3, True)]) for day in (3, 4, 10)}
    assert findings_on(10, pupils).not_practised == ["3"]


def test_a_fact_is_retaught_for_recent_misses_among_those_whose_goal_has_it():
    long_ago, put_right = (0, 6, 7, False), [(15, 6, 8, False), (16, 6, 8, True), (17, 6, 8, True)]
    usual = [long_ago, (10, 2, 2, True), *put_right, (20, 2, 2, True)]
    pupils = {
        **{f"usual {n}": scripted(usual) for n in range(7)},
        **{f"7 × 8 {n}": scripted([*usual, (20, 8, 7, False)]) for n in range(3)},
        **{f"9 × 9 {n}": scripted([*usual, (20, 9, 9, False)]) for n in range(2)},
        **{f"12s {n}": scripted([(20, 12, 3, n > 1)], Goal(tables=(12,))) for n in range(4)},
    }
    reteach = findings_on(20, pupils).reteach
    assert [(one.fact, len(one.pupils), one.of) for one in reteach] == [
        ((7, 8), 3, 12),
        ((3, 12), 2, 4),
    ]
    assert reteach[1].pupils == ["12s 0", "12s 1"]


@pytest.mark.parametrize(("back_on", "facts"), [(18, [(7, 8)]), (25, [(7, 8)]), (32, [])])
def test_a_short_holiday_does_not_hide_a_fact_to_reteach(back_on, facts):
    pupils = {name: scripted([(0, 7, 8, False), (back_on, 2, 2, True)]) for name in "AB"}
    assert [one.fact for one in findings_on(back_on, pupils).reteach] == facts


def test_no_more_than_five_facts_are_retaught():
    answers = [(0, 9, each, False) for each in range(2, 10)]
    assert len(findings_on(0, {name: scripted(answers) for name in "AB"}).reteach) == 5


def test_only_the_last_ten_days_of_practice_make_a_pupil_stuck():
    def stuck(answers):
        return [one.reason for one in findings_on(answers[-1][0], {"": scripted(answers)}).stuck]

    misses = [(day, 7, each, False) for day in range(4) for each in (6, 7, 8)]
    assert stuck([(0, *miss[1:]) for miss in misses]) == []
    assert stuck(misses) == ["missing"]
    assert stuck(misses + [(day, 2, 2, True) for day in range(4, 10)]) == ["missing"]
    assert stuck(misses + [(day, 2, 2, True) for day in range(4, 11)]) == ["no_gain"]
    assert stuck(misses + [(day, 2, 2, True) for day in range(4, 14)]) == []


def stuck_after(answers, ms=None):
    found = findings_on(answers[-1][0], {"": scripted(answers, ms=ms)})
    return [(one.reason, {named.fact for named in one.facts}) for one in found.stuck]


def test_a_pupil_who_practises_once_a_week_and_is_often_wrong_is_found_in_the_third():
    def weeks(*misses):
        """Each week has a new table, whose last facts are missed."""
        return [
            (7 * week, 3 + week, each, each < 10 - missed)
            for week, missed in enumerate(misses)
            for each in range(2, 10)
        ]

    assert stuck_after(weeks(5, 5)) == stuck_after(weeks(2, 2, 8, 2)) == []
    [(reason, facts)] = stuck_after(weeks(5, 5, 5))
    assert (reason, facts) == ("often_wrong", {(5, each) for each in range(5, 10)})
    assert stuck_after(weeks(5, 5, 5, 0, 0)) == []


def test_a_holiday_does_not_hide_a_slow_pupil_who_practises_once_a_week():
    days = school_days([*range(5), *range(6, 10)], [0])
    answers = [(day, 3, each, True) for day in days for each in (2, 4, 5)]
    assert stuck_after(answers, ms=9000) == [("slow", {(2, 3), (3, 4), (3, 5)})]


@pytest.mark.parametrize(("gained_until", "is_stuck"), [(0, True), (3, False)])
def test_forgetting_in_a_holiday_leaves_a_pupil_as_stuck_as_before_it(gained_until, is_stuck):
    answers = [(day, 3, each, True) for day in [*range(9), 21] for each in (2, 4, 5)]
    progress = scripted(answers, ms=9000).progress_on(21)
    for number, day in enumerate(progress["days"][:-1]):
        day["fluent"] = 1 + min(number, gained_until)
    assert bool(find([Observed("", date(-1), progress)], FIRST_DAY + 21).stuck) == is_stuck


def test_a_fact_that_is_still_missed_is_never_called_right_but_slow():
    days = [(day, 3, each, True) for day in range(9) for each in (2, 4, 5)]
    slips = [(8, 7, each, right) for right in (True, False) for each in (6, 7, 8, 9)]
    assert stuck_after(days + slips[::4], ms=9000) == [("slow", {(2, 3), (3, 4), (3, 5)})]
    assert [reason for reason, _ in stuck_after(days + slips, ms=9000)] == ["no_gain"]


@pytest.fixture
def teacher(tmp_path):
    """Has a server of their own, whose clock can be moved."""
    with LiveServer(tmp_path / "db") as server, Caller(server.url) as api:
        yield Teacher(server, api)


def test_the_route_follows_the_clock(teacher):
    server, form = teacher.server, {"login": teacher.login, "password": PASSWORD}
    own = teacher.new_class("Absent Abe", "Keen Kim", "Late Lou")
    abe, kim, lou = (pupil.id for pupil in own.pupils)
    shift = (time.time() // DAY + 1 - FIRST_DAY) * DAY
    for id, days in ((abe, [0]), (kim, school_days(range(3)))):
        log = [
            one._replace(asked_at=one.asked_at + shift, answered_at=one.answered_at + shift)
            for one in SimulatedPupil("ordinary", 1.4).practise(days).log
        ]
        server.call(server.database.add_questions(Learner(id), log))

    def report(day):
        moment = shift + (FIRST_DAY + day + 0.3) * DAY
        server.database.clock.now = lambda: moment
        teacher.token = teacher.api.post("api/teachers/sign-in", json=form).json()["token"]
        return own.ask("GET", f"/report?utc_offset={UTC_OFFSET}").json()

    term, holiday = report(18), report(40)
    assert term["findings"]["not_practised"] == holiday["findings"]["not_practised"] == [lou, abe]
    assert term["findings"]["break_since"] is None
    assert holiday["findings"]["break_since"] == term["totals"]["weeks"][-1]["ends"]
    fluent = sum(fact["fluent"] for fact in term["pupils"][1]["progress"]["facts"])
    assert term["totals"]["fluent"] == term["pupils"][1]["totals"]["fluent"] == fluent > 20
