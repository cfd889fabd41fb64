"""Hypothesis strategies that spoil good JSON. POLYANA_TEST_FUZZ=50 runs 50 times as many."""

import copy
import json
import os
from functools import reduce

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

NUMBERS = [-1, 0, 1, 2, 7, 99, 2**31, 2**63, -(2**63) - 1, 2**64, 10**400]
FLOATS = [float("nan"), float("inf"), 1e308, -0.0, 0.5]
TEXTS = ["", " ", "\0", "a\0b", "\ud800", "\udfff1", "\uffff", "\n", "٣", "²", "%s", "я" * 5000]
NESTED = [reduce(lambda inner, _: [inner], range(depth), []) for depth in (1, 25, 200)]

numbers = st.sampled_from(NUMBERS) | st.integers(-3, 12)
texts = st.sampled_from(TEXTS) | st.text(st.characters(exclude_categories=()), max_size=12)
anything = st.recursive(
    numbers | texts | st.sampled_from([None, True, False, *FLOATS, *NESTED]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=4,
)


def examples(count):
    """With no shrinking, since each example changes the server for the next."""
    count *= int(os.environ.get("POLYANA_TEST_FUZZ", "1"))
    return settings(
        max_examples=count, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
    )


def each_part_spoilt(good):
    """The worst values in every place in turn, which a short random run would mostly miss."""
    if isinstance(good, dict):
        yield {**good, "\ud800": 0}
        for key, part in good.items():
            yield from ({**good, key: worse} for worse in each_part_spoilt(part))
    elif isinstance(good, list) and good:
        yield from ([worse, *good[1:]] for worse in each_part_spoilt(good[0]))
    elif isinstance(good, str):
        yield from ("\ud800", "a\0b")
    else:
        yield from (10**400, float("nan"))


def spoilt(data, good):
    """`good` with one part replaced, dropped or added, as bytes.

    The draws do not depend on what `good` holds, which differs from run to run.
    """
    root = [copy.deepcopy(good)]
    holder, key = root, 0
    for step in data.draw(st.lists(st.integers(0, 999), min_size=5, max_size=5))[
        : data.draw(st.sampled_from([5, 5, 3, 2, 1, 0]))
    ]:
        if isinstance(part := holder[key], dict | list) and part:
            keys = list(part) if isinstance(part, dict) else range(len(part))
            holder, key = part, keys[step % len(keys)]
    how = data.draw(st.sampled_from(["alike", "alike", "other", "drop", "add", "deep"]))
    number, text, other = data.draw(st.tuples(numbers, texts, anything))
    if how == "alike":  # of the same type, so that it gets past the shapes
        holder[key] = {int: number, str: text}.get(type(holder[key]), other)
    elif how == "drop" and holder is not root:
        del holder[key]
    elif how == "add" and isinstance(holder, dict):
        holder[text] = other
    elif how == "add":
        holder.append(holder[key])
    else:
        holder[key] = "DEEP" if how == "deep" else other
    depth = data.draw(st.sampled_from([20, 300, 900, 960, 980, 5000]))
    return json.dumps(root[0]).replace('"DEEP"', "[" * depth + "]" * depth).encode()
