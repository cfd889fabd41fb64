"""Operations by which people come to a table, and leave a bot in their place."""

from msgspec import Struct

from polyana.api.guards import AnyViewer, SeatedPlayer
from polyana.api.host import Host
from polyana.api.operations import Routes
from polyana.common.tokens import hash_token
from polyana.core.models import Model
from polyana.core.tutoring import HelpLevel
from polyana.table import seating
from polyana.table.seats import Seat, new_seat

routes = Routes("/api")


class NewSeat(Model, frozen=True):
    """A guest's name, a profile, a bot, or with none of them an open seat."""

    name: str | None = None
    #: A profile's token. It gives the name.
    profile: str | None = None
    bot: str | None = None
    help: HelpLevel = "show"


class TakeSeat(NewSeat, frozen=True):
    #: By default, the first open seat.
    seat: int | None = None


class SeatToken(Struct, omit_defaults=True):
    #: A bot's seat and an open one have none.
    token: str | None = None


class TakenSeat(SeatToken, kw_only=True):
    seat: int


class SetHelp(Model, frozen=True):
    help: HelpLevel = "show"


async def make_seat(host: Host, wanted: NewSeat) -> tuple[Seat, str | None]:
    if wanted.profile is None:
        return new_seat(wanted.name, wanted.bot, wanted.help)
    seat, token = new_seat(
        await host.profiles.authenticate(wanted.profile), wanted.bot, wanted.help
    )
    return seat._replace(taken_by=hash_token(wanted.profile)), token


@routes("POST /tables/{table_id}/seats", creates=True)
async def take_seat(host: Host, viewer: AnyViewer, body: TakeSeat) -> TakenSeat:
    """Takes an open seat. Someone who is seated may give it to a bot."""
    seat, token = await make_seat(host, body)
    return TakenSeat(token, seat=await seating.sit_down(viewer.live, seat, body.seat, viewer.seat))


@routes("DELETE /tables/{table_id}/seats/{seat}")
async def leave_seat(player: SeatedPlayer, seat: int) -> None:
    """Erases your name and a guest's answers, and leaves a bot. The last one deletes the table."""
    await seating.leave(player.live, player.own(seat))


@routes("PUT /tables/{table_id}/seats/{seat}/help")
async def set_help(player: SeatedPlayer, seat: int, body: SetHelp) -> None:
    """Sets your help, which changes the screen and the tutor's questions, but not the game."""
    await seating.set_help(player.live, player.own(seat), body.help)


@routes("PUT /tables/{table_id}/seats/{seat}/stand-in")
async def request_stand_in(player: SeatedPlayer, seat: int) -> None:
    """Lets a bot play your own seat, or one that is `away`."""
    await seating.seat_stand_in(player.live, player.seat, seat)


@routes("DELETE /tables/{table_id}/seats/{seat}/stand-in")
async def take_seat_back(player: SeatedPlayer, seat: int) -> None:
    """Takes your seat back from its stand-in."""
    await seating.update_seat(player.live, player.own(seat), stand_in=None)
