"""Operations on a profile's goal and settings."""

from datetime import date

from msgspec import UNSET, UnsetType

from polyana.api.guards import FamilyProfile, OwnProfile
from polyana.api.host import Host
from polyana.api.operations import Routes
from polyana.core.models import Json, Model, to_json
from polyana.core.tutoring import HelpLevel
from polyana.learning.goal import Goal, Seconds, Tables, UpTo
from polyana.learning.settings import Settings, StandingChoices, Variant

routes = Routes("/api/profile")


class GoalChanges(Model, frozen=True):
    """Any keys of a `Goal`. The others stay as they are."""

    tables: Tables | UnsetType = UNSET
    up_to: UpTo | UnsetType = UNSET
    division: bool | UnsetType = UNSET
    seconds: Seconds | UnsetType = UNSET
    by: date | UnsetType | None = UNSET

    def given(self) -> Json:
        """Returns the keys that were given, with the tables in order and each once."""
        changes: Json = to_json(self)
        if self.tables is not UNSET:
            changes["tables"] = sorted(set(self.tables))
        return changes


class SettingsChanges(Model, frozen=True):
    """Any keys of `Settings`. The others stay as they are."""

    help: HelpLevel | UnsetType = UNSET
    choices: bool | UnsetType = UNSET
    variant: Variant | UnsetType | None = UNSET
    standing_choices: StandingChoices | UnsetType = UNSET


@routes("GET /goal")
async def get_goal(host: Host, profile: OwnProfile) -> Goal:
    """Gives the goal. Until one is set, it is the 36 facts from 2 × 2 to 9 × 9."""
    return (await host.tutor.store.read_preferences(profile.id)).goal


@routes("PUT /goal")
async def set_goal(host: Host, profile: FamilyProfile, body: GoalChanges) -> Goal:
    """Changes the goal, and gives all of it. No answer is lost."""
    await host.tutor.store.change_preferences(profile.id, "goal", body.given())
    return await get_goal(host, profile)


@routes("GET /settings")
async def get_settings(host: Host, profile: OwnProfile) -> Settings:
    """Gives the help, the kind of question and the variant that the child starts with."""
    return (await host.tutor.store.read_preferences(profile.id)).settings


@routes("PUT /settings")
async def set_settings(host: Host, profile: OwnProfile, body: SettingsChanges) -> Settings:
    """Changes the settings, and gives all of them. A seat that is taken keeps its help."""
    await host.tutor.store.change_preferences(profile.id, "settings", to_json(body))
    return await get_settings(host, profile)
