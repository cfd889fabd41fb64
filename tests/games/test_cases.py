"""The published rules' examples and the rulings, as data. docs/positions.md gives the format."""

import json
from pathlib import Path

import pytest

import polyana
from tests.playing import refusal

LINES = Path(__file__).with_name("cases.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]
UNORDERED = {"hand", "beds", "spilled", "discard", "customer_discard"}


def at(data, path):
    for key in path:
        data = data[int(key)] if isinstance(data, list) else data[key]
    return data


def without_order(pile):
    if pile and isinstance(pile[0], list):
        return [without_order(bed) for bed in pile]
    return sorted(pile, key=json.dumps)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    game = polyana.from_position(case["position"], seed=1)
    for step in case["steps"]:
        legal = [move.to_json() for move in game.legal_moves()]
        if "play" in step:
            assert step["play"] in legal
            game.play(step["play"])
        elif "illegal" in step:
            assert step["illegal"] not in legal
            refusal(game, step["illegal"])
        else:
            for dotted, expected in step["expect"].items():
                path = dotted.split(".")
                found = at(game.position(), path)
                if game.name == "flowers" and UNORDERED.intersection(path):
                    found, expected = without_order(found), without_order(expected)
                assert found == expected, dotted
