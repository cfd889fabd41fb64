"""Reads a page's QR code as a camera would, from its squares. Handles versions 2-5 at level L."""

from playwright.sync_api import expect

QUIET_ZONE = 4

SQUARES = """svg => {
    const line = [...Array(svg.viewBox.baseVal.width).keys()], path = svg.querySelector("path");
    return line.map(y => line.map(x => path.isPointInFill(new DOMPoint(x + 0.5, y + 0.5))));
}"""

MASKS = [
    lambda y, x: (y + x) % 2,
    lambda y, x: y % 2,
    lambda y, x: x % 3,
    lambda y, x: (y + x) % 3,
    lambda y, x: (y // 2 + x // 3) % 2,
    lambda y, x: y * x % 2 + y * x % 3,
    lambda y, x: (y * x % 2 + y * x % 3) % 2,
    lambda y, x: ((y + x) % 2 + y * x % 3) % 2,
]


def scan(page):
    code = page.locator("[data-qr]")
    expect(code).to_be_in_viewport(ratio=1)
    inside = slice(QUIET_ZONE, -QUIET_ZONE)
    return decode([row[inside] for row in code.evaluate(SQUARES)[inside]])


def decode(rows):
    level, mask = divmod(number(rows[8][:5]) ^ 0b10101, 8)
    assert (level, len(rows)) in [(0b01, size) for size in (25, 29, 33, 37)], "its bytes interleave"
    bits = [rows[y][x] ^ (MASKS[mask](y, x) == 0) for y, x in data_squares(len(rows))]
    assert number(bits[:4]) == 0b0100, "an address is written in bytes"
    starts = range(12, 12 + 8 * number(bits[4:12]), 8)
    return bytes(number(bits[start : start + 8]) for start in starts).decode()


def data_squares(size):
    """Up and down from the right, two columns at a time, round the fixed patterns."""
    for turn, right in enumerate([*range(size - 1, 6, -2), 5, 3, 1]):
        for y in range(size) if turn % 2 else reversed(range(size)):
            for x in (right, right - 1):
                corner = min(x, y) < 9 and not 9 <= max(x, y) < size - 8
                alignment = max(abs(x - size + 7), abs(y - size + 7)) <= 2
                if not (corner or alignment or y == 6):
                    yield y, x


def number(bits):
    return int("".join("01"[bit] for bit in bits), 2)
