"""Operations on home cards, which keep a pupil signed in on a family's device.

A home device's token reaches the pupil's profile, as a family's does its own. It is not the token
of the school's tablet, which alone makes a pupil present and holds their seat in a lesson.
"""

from typing import Annotated

from msgspec import Meta

from polyana.api.codes import EnteredCode
from polyana.api.guards import OwnProfile, Token
from polyana.api.operations import Caller, Routes
from polyana.api.profiles import HeldProfile
from polyana.classroom import classes
from polyana.classroom.api.guards import ActiveClass, OwnClass, OwnPupil
from polyana.classroom.classes import PupilInfo, pupil_fields
from polyana.classroom.school import School
from polyana.common.errors import NotAllowed, no_code
from polyana.common.tokens import hash_token, new_code, new_token, parse_code
from polyana.store.queries import home_cards as queries
from polyana.store.queries.devices import end_device, find_holdings

routes = Routes("/api")

#: A card lasts for years, so its code is too long to guess. No other code has this length.
CODE_DIGITS = 16
MAX_DEVICES = 5


class EnteredCard(EnteredCode, frozen=True):
    #: The tokens of the profiles that this browser holds. If one is this pupil's, it is kept.
    held: Annotated[list[str], Meta(max_length=100)] = []


class HomeCard(PupilInfo):
    code: str


class CardInUse(PupilInfo):
    #: On how many devices the card is. Null if the pupil has no card.
    devices: int | None


@routes("GET /classes/{class_id}/home-cards")
async def list_home_cards(host: School, class_: OwnClass) -> list[CardInUse]:
    """Says of each pupil whether they have a home card, and whether it is in use."""
    pupils = await classes.list_pupils(host.database, class_.id)
    devices = await host.database.read(queries.count_devices, [one.id for one in pupils])
    return [CardInUse(*pupil_fields(one), devices.get(one.id)) for one in pupils]


@routes("POST /classes/{class_id}/home-cards", repeatable=True)
async def make_home_cards(host: School, class_: ActiveClass) -> list[HomeCard]:
    """Gives each pupil's home card, to print. Only one who has none gets a new one."""
    pupils = await classes.list_pupils(host.database, class_.id)
    fresh = {one.id: new_code(CODE_DIGITS) for one in pupils}
    codes = await host.database.write(queries.add_cards, fresh)
    return [HomeCard(*pupil_fields(one), codes[one.id]) for one in pupils]


@routes("DELETE /classes/{class_id}/home-cards")
async def end_home_cards(host: School, class_: OwnClass) -> None:
    """Ends every pupil's home card, with its devices and their seats."""
    for pupil in await classes.list_pupils(host.database, class_.id):
        await end_home_card(host, pupil)


@routes("DELETE /classes/{class_id}/pupils/{pupil_id}/home-card")
async def end_home_card(host: School, pupil: OwnPupil) -> None:
    """Ends the pupil's home card, with its devices and their seats."""
    await host.database.write(queries.end_card, pupil.id)


@routes("POST /door/home")
async def enter_home_card(host: School, caller: Caller, body: EnteredCard) -> HeldProfile:
    """Signs a pupil in at home by their card's code, whether or not sign-in is open."""
    database = host.database
    with caller.guessing("wrong profile codes", body.code):
        code = parse_code(body.code)
        if (pupil := await database.read(queries.find_owner, code)) is None:
            raise no_code()
    held = {hash_token(token): token for token in body.held}
    for token_hash, holding in (await database.read(find_holdings, held.keys())).items():
        if holding.profile.id == pupil.id:
            return HeldProfile(pupil.id, pupil.name, pupil.avatar, held[token_hash])
    token, today = new_token(), database.clock.wall_time(database.clock.now())
    device = code, hash_token(token), today, MAX_DEVICES
    if not await database.write(queries.add_home_device, *device):
        message = f"a home card works on at most {MAX_DEVICES} devices"
        raise NotAllowed("home_card_full", message, limit=MAX_DEVICES)
    return HeldProfile(pupil.id, pupil.name, pupil.avatar, token)


@routes("DELETE /profile/home-device")
async def leave_home_device(host: School, profile: OwnProfile, token: Token) -> None:
    """Ends this home device's token, and those of its seats. The card still works."""
    is_device = await host.database.read(find_holdings, [hash_token(token)])
    if profile.class_id is None or not is_device:
        raise NotAllowed("not_at_home", "this needs the token that a home card gave")
    await host.database.write(end_device, profile.id, hash_token(token))
