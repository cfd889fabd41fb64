from itertools import count

from hypothesis import given
from hypothesis import strategies as st

from polyana.classroom.grouping import group


@given(st.lists(st.integers(1, 3), max_size=15), st.integers(3, 5))
def test_everyone_sits_once_with_their_tablet_within_the_games_limit(sizes, most):
    numbers = count()
    parties = [[next(numbers) for _ in range(size)] for size in sizes]
    tables = group(parties, most)
    assert sorted(pupil for table in tables for pupil in table) == list(range(sum(sizes)))
    assert all(any(set(party) <= set(table) for table in tables) for party in parties)
    assert all(len(table) <= most for table in tables)
    alone = sum(len(table) == 1 for table in tables)
    assert alone == (sizes.count(1) == 1 and 2 not in sizes and (most == 3 or 3 not in sizes))


def test_neighbours_in_level_share_a_table():
    tables = group([[level] for level in range(10)], most=5)
    assert tables == [[0, 1, 2], [3, 4, 5], [6, 7], [8, 9]]
