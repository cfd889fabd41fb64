"""What a game that multiplies tells the tutor. It is all read from one seat's view."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from polyana.core.reading import Json

#: So many rows, of so many things each.
Product = tuple[int, int]


class Prompt(NamedTuple):
    """A question that could be asked about `rows` × `each`."""

    #: The game's own word for what it is about. With `scene`, it tells the client what to draw.
    kind: str
    rows: int
    each: int
    scene: Json
    unknown: Literal["total", "rows"] = "total"

    @property
    def answer(self) -> int:
        return self.rows if self.unknown == "rows" else self.rows * self.each


@dataclass(frozen=True, slots=True)
class Tutoring:
    #: About what the seat has made and not yet cashed in. Each is asked once, when it is new.
    news: Callable[[Json], Iterable[Prompt]]
    #: Whatever else the position suggests, the most telling first.
    prompts: Callable[[Json], Iterable[Prompt]]
    #: Questions that need no position, from a table's options; `{}` in a warm-up.
    stories: Callable[[Json], Iterable[Prompt]]
    #: The steps to the total that the client's `about` names. Raises ValueError if it names none.
    steps: Callable[[Json, Json], list[Prompt]]
    #: The products that a screen prints under "Show me".
    totals: Callable[[Json], Iterable[Product]]
    #: The products that an event, as JSON, prints on every screen.
    announced: Callable[[Json], Iterable[Product]]
    #: How far the game has come, from 0 to 1.
    progress: Callable[[Json], float]
