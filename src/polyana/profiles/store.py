"""What is stored about a profile, and what `ProfileService` needs of a store."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Annotated, Literal, NamedTuple, Protocol

from msgspec import Meta, Struct

from polyana.core.models import Json
from polyana.core.tutoring import HelpLevel, Question
from polyana.learning.checks import Answers, CheckId, CheckKind, CheckSeconds, validate_questions
from polyana.learning.goal import NO_GOAL, Goal
from polyana.learning.settings import Settings

# What a file may hold in a field, so that any store can keep it and any system can date it.
Word = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
Count = Annotated[int, Meta(ge=0, le=999_999_999)]
Time = Annotated[float, Meta(ge=86_400)]
#: In minutes east of UTC.
UtcOffset = Annotated[int, Meta(ge=-900, le=900)]


class Profile(NamedTuple):
    id: str
    name: str
    avatar: str
    created_at: float
    #: These two are a pupil's alone.
    class_id: str | None = None
    full_name: str | None = None


class Learner(NamedTuple):
    """Whose log it is: a profile's, at a seat or not; or a guest's, which is their seat's."""

    profile_id: str | None
    table_id: str | None = None
    seat: int | None = None


class Preferences(NamedTuple):
    goal: Goal = NO_GOAL
    settings: Settings = Settings()


PreferenceName = Literal["goal", "settings"]


class GivenAnswer(NamedTuple):
    """The fields of a `Question` that its answer fills."""

    answered_at: float
    answer: int | None
    ms: int | None = None
    utc_offset: int | None = None


class Checkpoint(NamedTuple):
    """A summary of the answers that were given `before` a moment: see `summaries.py`."""

    version: str
    before: float
    #: The log's revision, less the answers from that moment on.
    revision: int
    #: The `Summary`, as JSON.
    data: str


class LogEnd(NamedTuple):
    checkpoint: Checkpoint | None
    #: The answers from the checkpoint's moment on, and the latest unanswered questions, in the
    #: order of asking. If there are very many, a store may leave out the earliest.
    questions: list[Question]
    #: It rises by one, or more, with each answer or skip that the log takes, in any way.
    revision: int


class PlayedGame(Struct, frozen=True, omit_defaults=True):
    """A profile's seat in one game, with its own moves, and of the others only their scores."""

    table: Word
    game: Word
    created_at: Time
    seat: Count
    name: Annotated[str, Meta(max_length=200)]
    avatar: Word
    help: HelpLevel
    moves: list[Json]
    #: Every seat's. These three come once the game is over, and not in the first release's files.
    scores: Annotated[list[Count], Meta(max_length=16)] | None = None
    #: It is left out if the child was moved to another seat before the end.
    score: Count | None = None
    won: bool | None = None


class FinishedCheck(Struct, frozen=True):
    """A check that was answered to its end. Its marks are worked out afresh each time."""

    id: CheckId
    kind: CheckKind
    finished_at: Time
    utc_offset: UtcOffset | None
    #: The time for each question; null if there was no clock.
    seconds: CheckSeconds | None
    #: A right answer that took longer was slow, by the goal of that day.
    slow_ms: Count
    answers: Answers

    def __post_init__(self) -> None:
        validate_questions(self.kind, self.answers)


class Entry(NamedTuple):
    """Something that a child has done, other than an answer or a game on this host."""

    #: Unique within the profile.
    id: str
    #: One of `entries.KINDS`, or in a pupil's profile a kind of homework's.
    kind: str
    #: The system's time, as in an export.
    time: float
    #: The JSON that stands for it in an export.
    data: str


class ProfileStore(Protocol):
    """A method that writes returns once the change is safe. Any may raise `StoreError`."""

    def lock(self, name: str, /) -> AbstractAsyncContextManager[None]:
        """Lets in one task at a time, among all who share the store."""

    async def add_profile(self, profile: Profile, token_hash: str, /) -> None:
        """Stores a new profile."""

    async def change_profile(self, id: str, name: str, avatar: str, /) -> None:
        """Sets the profile's name and picture, at its seats too."""

    async def read_preferences(self, id: str, /) -> Preferences:
        """Returns the profile's goal and settings, with the defaults for what was never set."""

    async def change_preferences(self, id: str, name: PreferenceName, changes: Json, /) -> None:
        """Sets some keys of the goal or the settings, which the caller has checked."""

    async def find_profile(self, token_hash: str, /) -> Profile | None:
        """Returns the profile that has this token."""

    async def delete_profiles(self, ids: Collection[str], /) -> None:
        """Deletes the profiles with all that they hold, and vacates their seats."""

    async def played_games(self, profile_id: str, /) -> list[PlayedGame]:
        """Returns the profile's games, oldest first."""

    async def read_log(self, learner: Learner, /) -> list[Question]:
        """Returns every question that the learner was asked, oldest first."""

    async def read_log_end(self, profile_id: str, /) -> LogEnd:
        """Returns the checkpoint and what followed it, at a cost that the log does not raise."""

    async def save_checkpoint(self, profile_id: str, checkpoint: Checkpoint, /) -> None:
        """Replaces the profile's checkpoint."""

    async def asked_at_seat(self, learner: Learner, /) -> list[Question]:
        """Returns the learner's questions at this seat, without those of whoever sat there."""

    async def add_questions(self, learner: Learner, questions: Iterable[Question], /) -> None:
        """Stores questions that have just been asked."""

    async def add_answer(
        self, learner: Learner, id: str, answer: GivenAnswer, /
    ) -> Question | None:
        """Stores a first answer, and returns its question; None if it is not the learner's."""

    async def read_entries(self, profile_id: str, kind: str | None = None, /) -> list[Entry]:
        """Returns the entries that `add_imported` has stored, or one kind, in any order."""

    async def add_imported(
        self, profile_id: str, questions: Sequence[Question], entries: Sequence[Entry], /
    ) -> None:
        """Stores answered questions and other entries, as from a file. Ids are the profile's own.

        A new question joins the log whole, but belongs to no seat, whatever its `table_id`. One
        that the profile has only takes the fields of `GivenAnswer`, and only if it is unanswered.
        An entry replaces the profile's entry with that id.
        """
