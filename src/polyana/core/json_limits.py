"""Limits on a visitor's JSON that are checked without parsing it."""

import json
import re
from itertools import accumulate

from polyana.core.errors import TooLarge

DEEPEST_JSON = 32


def check_json(body: bytes, most_values: int | None = None) -> None:
    """JSON that is just shallow enough to parse would overflow the stack later."""
    if sum(map(body.count, b"[{,")) <= DEEPEST_JSON:
        return
    text = body.decode(json.detect_encoding(body), errors="replace")
    outside = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    if most_values and max(sum(map(outside.count, marks)) for marks in ("[{,", "]}")) > most_values:
        raise TooLarge("too_large", f"this request's JSON has at most {most_values} values")
    brackets = re.sub(r"[^][{}]+", "", outside)
    if any(depth > DEEPEST_JSON for depth in accumulate(1 if b in "[{" else -1 for b in brackets)):
        raise TooLarge("too_large", f"JSON is nested at most {DEEPEST_JSON} levels deep")
