"""The limit on how deeply a visitor's JSON is nested."""

import json
import re
from itertools import accumulate

from polyana.core.errors import TooLarge

DEEPEST_JSON = 32


def check_nesting(body: bytes) -> None:
    """Without parsing it: JSON that is just shallow enough to parse overflows the stack later."""
    if body.count(b"[") + body.count(b"{") <= DEEPEST_JSON:
        return
    text = body.decode(json.detect_encoding(body), errors="replace")
    between_strings = text.replace("\\\\", "").replace('\\"', "").split('"')[::2]
    brackets = re.sub(r"[^][{}]+", "", "".join(between_strings))
    if any(depth > DEEPEST_JSON for depth in accumulate(1 if b in "[{" else -1 for b in brackets)):
        raise TooLarge("too_large", f"JSON is nested at most {DEEPEST_JSON} levels deep")
