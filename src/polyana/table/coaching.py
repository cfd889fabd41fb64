"""Decides when a seat may ask the coach, and asks it."""

import asyncio

from polyana.bots.coach import Advice, Mistake, played_since
from polyana.common.errors import NotAllowed
from polyana.core.errors import Refusal, game_over
from polyana.core.record import read_record
from polyana.table.errors import not_started, not_your_move
from polyana.table.live import LiveTable
from polyana.table.views import saved_game


class Hint(Advice):
    #: The version of the table that it is for.
    version: int


async def hint(live: LiveTable, seat: int) -> Hint:
    table = live.table
    if not table.settings.hints:
        raise NotAllowed("no_hints", "this table was set up without hints")
    if table.status == "waiting":
        raise not_started()
    if table.game.to_move is None:
        raise game_over()
    if table.game.to_move != seat:
        raise not_your_move(table.game.to_move)
    version = table.version
    earlier = played_since(table.history.turn_start, table.game, seat)
    advice = await live.ports.searcher.hint(table.game.view(seat), earlier)
    return {"version": version, **advice}


async def review(live: LiveTable, seat: int) -> list[Mistake]:
    """Returns the costliest moves of the seat's own player. They are worked out only once."""
    if seat not in live.reviews:
        record = read_record(saved_game(live.table))
        own, players = live.table.seats[seat].profile_id, live.table.history.credits.players
        skipped = {move for move, player in enumerate(players) if player not in (None, own)}
        live.reviews[seat] = asyncio.ensure_future(
            live.ports.searcher.review(record, seat, skipped)
        )
    try:
        return await asyncio.shield(live.reviews[seat])
    except Refusal:
        live.reviews.pop(seat, None)
        raise
