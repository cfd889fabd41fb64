"""What a player may do with a seat: take it, leave it, get a stand-in, and pass in advance."""

from typing import Any

from polyana.common.errors import NotAllowed, bad_setup
from polyana.core.errors import Refusal
from polyana.core.tutoring import HelpLevel
from polyana.table.errors import bad_token
from polyana.table.live import LiveTable
from polyana.table.seats import STAND_IN, Seat, find_open_seat
from polyana.table.table import Table


async def sit_down(live: LiveTable, seat: Seat, wanted: int | None, asker: int | None) -> int:
    """Fills an open seat, and returns its number. Only someone seated may give it to a bot."""
    if seat.bot is not None and asker is None:
        raise bad_token()
    if seat.is_open:
        raise bad_setup("a seat needs a `name`, a `profile` or a `bot`")
    return await live.change_seat(lambda: (find_open_seat(live.table.seats, wanted), seat))


async def leave(live: LiveTable, seat: int) -> None:
    """Gives the seat up for good, and erases its name."""
    check_not_in_lesson(live.table)
    await live.ports.store.vacate_seat(live.table.id, seat)


def check_not_in_lesson(table: Table) -> None:
    if table.settings.lesson_id:
        raise NotAllowed("in_lesson", "in a lesson, the teacher decides who sits where")


async def set_help(live: LiveTable, seat: int, help: HelpLevel) -> None:
    if live.table.settings.lesson_id and help != live.table.seats[seat].help:
        raise NotAllowed("teachers_help", "in a lesson, the teacher chooses the help")
    await update_seat(live, seat, help=help)


async def update_seat(live: LiveTable, seat: int, **fields: Any) -> None:
    await live.change_seat(lambda: (seat, live.table.seats[seat]._replace(**fields)))


async def seat_stand_in(live: LiveTable, asker: int, seat: int) -> None:
    """Lets a bot play a seat: the asker's own at any time, and another's once it is away."""
    table, store, waited = live.table, live.ports.store, 0.0
    if store.is_shared:  # this host may have loaded the table only now
        waited = live.ports.clock.now() - await store.last_moved_at(table.id)

    def change() -> tuple[int, Seat]:
        has_one = seat in range(len(table.seats)) and table.seats[seat].stand_in
        is_away = seat == table.idle.away or table.is_away_after(seat, waited)
        if not (seat == asker or is_away or has_one):
            message = f"seat {seat} has not been away long enough for others to seat a bot there"
            raise NotAllowed("not_away", message, seat=seat)
        return seat, table.seats[seat]._replace(stand_in=STAND_IN)

    await live.change_seat(change)


async def pass_ahead(live: LiveTable, seat: int, turn: int, phases: list[str]) -> None:
    """Has the host pass for the seat in these phases, for the rest of the turn."""
    table = live.table

    def change() -> tuple[int, Seat]:
        view = table.game.view(seat)
        passable = view.get("passable", []) if turn == view["turns_played"] else []
        if not set(phases) <= set(passable):
            listed = ", ".join(passable) or "none"
            message = f"the phases that can be passed in advance now are: {listed}"
            raise Refusal("cannot_pass_ahead", message, phases=passable)
        words = [table.version, view["turns_played"], *sorted(set(phases))]
        return seat, table.seats[seat]._replace(passes=" ".join(map(str, words)))

    await live.change_seat(change)
