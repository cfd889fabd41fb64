"""Today's round, the pace toward a goal, and the counts of answers."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from polyana.learning.days import DAY
from polyana.learning.facts import FACTS, TABLES, difficulty
from polyana.learning.goal import Goal
from polyana.learning.today import EXPLANATION_SECONDS, MARK_SECONDS
from tests.learning.logs import answered, progress_of

MINUTE, HOUR, NOON = 1 / 1440, 1 / 24, 0.5


def timed(rows, each, day, ms=2000, right=True, utc_offset=0):
    return answered(rows, each, day, right)._replace(ms=ms, utc_offset=utc_offset, picture=False)


def sitting(day, facts, **how):
    return [timed(*fact.factors, day + NOON + n * MINUTE, **how) for n, fact in enumerate(facts)]


def today_of(log, day, utc_offset=0):
    return progress_of(log, day * DAY, utc_offset)["today"]


@given(st.integers(1000, 30_000), st.integers(0, 20))
def test_a_round_takes_three_to_five_minutes_at_the_childs_pace(ms, misses):
    log = [timed(6, 7, NOON + n * MINUTE, ms, right=n >= misses) for n in range(20)]
    each = ms / 1000 + MARK_SECONDS + EXPLANATION_SECONDS * misses / 20
    assert 180 <= today_of(log, 1 + NOON)["target"] * each <= 300


def test_the_target_is_steady_through_a_day_and_follows_the_pace_on_the_next():
    log = [*sitting(0, FACTS[:10], ms=3000), *sitting(1, FACTS, ms=20_000)]
    second = [today_of(log[:length], 1.6) for length in range(10, len(log) + 1)]
    assert [one["done"] for one in second] == list(range(37))
    assert {one["target"] for one in second} == {48}
    assert (today_of([], 0)["target"], today_of(log, 2.6)["target"]) == (20, 13)


def test_the_day_turns_at_four_in_the_childs_morning():
    log = [timed(6, 7, 17 * HOUR, utc_offset=180), timed(3, 4, 24 * HOUR, utc_offset=180)]
    assert [today_of(log, hour * HOUR, 180)["done"] for hour in (24.9, 25.1)] == [2, 0]
    assert [(day["date"], day["asked"]) for day in progress_of(log, 2 * DAY)["days"]] == [
        ("1970-01-01", 2)
    ]


def test_thirsty_facts_are_due_and_in_the_goal_and_none_is_left_after_the_round():
    log = [timed(2, 2, NOON), timed(7, 8, 0.6, right=False), timed(12, 12, 0.7, right=False)]
    assert [one["fact"] for one in today_of(log, 40)["thirsty"]] == [(7, 8), (2, 2)]
    assert [one["fact"] for one in today_of(log, 0.8)["thirsty"]] == [(7, 8)]
    assert today_of([*log, *sitting(40, FACTS[1:30])], 40.6)["thirsty"] == []


def learning_one_a_day(days, known=()):
    return [
        question
        for day in range(days)
        for question in sitting(day, [*known, *FACTS[max(0, day - 2) : day + 1]])
    ]


@pytest.mark.parametrize(
    ("log", "day", "fluent", "reached_by"),
    [
        pytest.param([], 0, 0, None, id="new"),
        pytest.param(learning_one_a_day(12), 11, 10, "1970-02-07", id="one a day"),
        pytest.param(learning_one_a_day(12), 20, 10, "1970-03-22", id="then nine days away"),
        pytest.param(learning_one_a_day(12), 60, 10, None, id="long away"),
        pytest.param(learning_one_a_day(3, FACTS[-20:]), 5, 21, None, id="known before"),
        pytest.param(learning_one_a_day(8, FACTS[-20:]), 7, 26, "1970-01-18", id="and one a day"),
        pytest.param(learning_one_a_day(38), 37, 36, None, id="reached"),
    ],
)
def test_the_pace(log, day, fluent, reached_by):
    pace = progress_of(log, (day + 0.6) * DAY)["pace"]
    assert pace == {"fluent": fluent, "total": 36, "reached_by": reached_by}


def test_facts_that_were_known_before_make_no_pace_while_their_pictures_fade():
    log = [
        one._replace(picture=day < first + 2)
        for day in range(10)
        for first, facts in enumerate([FACTS[:20], FACTS[20:30]])
        if day >= first
        for one in sitting(day + first * HOUR, facts)
    ]
    assert progress_of(log, 9.6 * DAY)["pace"] == {"fluent": 30, "total": 36, "reached_by": None}


def test_a_strong_childs_next_new_facts_are_hard_ones():
    easiest_first = sorted(FACTS, key=difficulty)
    log = [one._replace(occasion="warm_up") for one in sitting(0, easiest_first[:30:5])]
    hardest = [fact.factors for fact in easiest_first[:-7:-1]]
    assert progress_of(log, 0.6 * DAY)["next"]["facts"] == hardest


def test_a_child_who_misses_most_facts_practises_the_easiest_next():
    easiest_first = sorted(FACTS, key=difficulty)

    def next_after_missing(facts):
        return progress_of(sitting(0, facts, right=False), 0.6 * DAY)["next"]["facts"]

    assert next_after_missing(FACTS) == [fact.factors for fact in easiest_first[:6]]
    assert next_after_missing(easiest_first[-12:])[0] == easiest_first[-1].factors


def test_a_remembered_fact_is_fluent_only_within_the_goals_seconds_and_is_next_until_then():
    log = [one for day in range(3) for one in sitting(day, FACTS, ms=5000)]
    easy, hard = (progress_of(log, 2.6 * DAY, goal=Goal(seconds=limit)) for limit in (6, 3))
    assert {(one["stage"], one["fluent"], one["ms"]) for one in hard["facts"]} == {
        ("remembered", False, 5000)
    }
    assert [one["pace"]["fluent"] for one in (easy, hard)] == [36, 0]
    assert [len(one["next"]["facts"]) for one in (easy, hard)] == [0, 6]


@given(
    st.lists(
        st.tuples(
            st.integers(1, 13), st.integers(5, 7), st.sampled_from([True, True, False, None])
        ),
        max_size=60,
    ),
    st.sets(st.sampled_from(TABLES), min_size=1),
    st.sampled_from([MINUTE, 9 * HOUR]),
)
def test_every_answer_is_in_the_counts_and_the_last_day_agrees_with_the_facts(met, tables, gap):
    log = [timed(rows, each, n * gap, right=right) for n, (rows, each, right) in enumerate(met)]
    report = progress_of(log, 30 * DAY, goal=Goal(tuple(tables)))
    counts, rights = report["answers"], [right for *_, right in met]
    assert (counts["given"], counts["right"]) == (len(met) - rights.count(None), rights.count(True))
    misses = sum(right is False and rows in TABLES for rows, _, right in met)
    assert counts["counted"] - counts["counted_right"] == misses
    for day in report["days"][-1:]:
        assert day["fluent"] == sum(one["fluent"] for one in report["facts"])
        for stage in "familiar", "remembered":
            assert day[stage] == sum(one["stage"] == stage for one in report["facts"])
