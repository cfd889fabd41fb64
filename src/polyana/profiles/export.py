"""All that is stored about a child, as the file that a grown-up takes away."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Literal

from msgspec import Meta, Raw, Struct, json
from msgspec.structs import replace

from polyana.common.clock import Clock
from polyana.core.models import Json, Model
from polyana.core.tutoring import Operation, Question
from polyana.learning.goal import Goal
from polyana.learning.progress import FactProgress
from polyana.learning.settings import Settings
from polyana.profiles.entries import KINDS, entry_of
from polyana.profiles.reward_entries import Certificate, GameResult, Thing
from polyana.profiles.store import (
    Count,
    Entry,
    FinishedCheck,
    Learner,
    PlayedGame,
    Profile,
    Time,
    UtcOffset,
    Word,
)
from polyana.profiles.tutoring import TutorService

FORMAT = 1
Factor = Annotated[int, Meta(ge=1, le=10_000)]
#: It is negative before a seat's first turn.
Turn = Annotated[int, Meta(ge=-100, le=1_000_000)]


class LoggedQuestion(Struct, frozen=True):
    """The fields of a question that an import reads."""

    id: Word
    game: Word
    occasion: Literal["turn", "waiting", "sale", "warm_up", "check"]
    asked_at: Time
    shown: bool
    table_id: Word | None
    turn: Turn | None
    answered_at: Time | None
    answer: Count | None
    kind: Word
    rows: Factor
    each: Factor
    unknown: Literal["total", "rows"]
    # The first release's files have none of these.
    operation: Operation = "multiply"
    picture: bool = True
    ms: Count | None = None
    utc_offset: UtcOffset | None = None

    def __post_init__(self) -> None:
        if (self.operation, self.unknown) == ("divide", "total"):
            raise ValueError("the `unknown` of a division must be `rows`")


class ExportedQuestion(LoggedQuestion, frozen=True, kw_only=True):
    right: bool | None


class ProfileExport(Model, frozen=True):
    format: int
    id: str
    name: str
    avatar: str
    created_at: float
    class_id: str | None
    full_name: str | None
    #: An import changes neither of these two.
    goal: Goal
    settings: Settings
    facts: list[FactProgress]
    questions: list[ExportedQuestion]
    games: list[PlayedGame]
    checks: list[FinishedCheck]
    results: list[GameResult]
    things: list[Thing]
    certificates: list[Certificate]
    #: A pupil's part of each homework, and the ticks for work on paper. An import ignores them.
    homework: list[Json]


async def export_profile(tutor: TutorService, profile: Profile) -> ProfileExport:
    log = await tutor.store.read_log(Learner(profile.id))
    entries, clock = await all_entries(tutor, profile.id), tutor.clock
    in_order = sorted(entries.values(), key=lambda entry: entry.time)
    # They stay JSON, which takes a tenth of the memory.
    lists: dict[str, Any] = {
        kind.list_name: [Raw(entry.data) for entry in in_order if entry.kind == name]
        for name, kind in KINDS.items()
    }
    homework = [
        {"id": one.id, **json.decode(one.data)} for one in in_order if one.kind not in KINDS
    ]
    progress = await tutor.progress(profile.id)
    return ProfileExport(
        FORMAT,
        *profile,
        goal=progress["goal"],
        settings=progress["settings"],
        facts=progress["facts"],
        questions=await tutor.offload(_export_log, log, clock),
        homework=homework,
        **lists,
    )


async def all_entries(tutor: TutorService, profile_id: str) -> dict[str, Entry]:
    """Returns the games played here and the stored entries, each once, by their ids."""
    imported = await tutor.store.read_entries(profile_id)
    games = await tutor.store.played_games(profile_id)

    def merge() -> dict[str, Entry]:
        dated = (replace(one, created_at=tutor.clock.wall_time(one.created_at)) for one in games)
        own = {entry.id: entry for entry in map(entry_of, dated)}
        return own | news_among(imported, own)

    return await tutor.offload(merge)


def news_among(entries: Iterable[Entry], known: dict[str, Entry]) -> dict[str, Entry]:
    """Returns the entries that are not known, and newer versions of those that are."""
    news: dict[str, Entry] = {}
    for entry in entries:
        old = news.get(entry.id) or known.get(entry.id)
        if old is None or (entry != old and _is_newer(entry, old)):
            news[entry.id] = entry
    return news


def _is_newer(entry: Entry, old: Entry) -> bool:
    if KINDS[entry.kind].later_wins:
        return entry.time > old.time
    return _progress(entry) > _progress(old)


def _progress(entry: Entry) -> tuple[bool, int]:
    """Says how far a game had got: whether it had its scores, and how many moves."""
    game = json.decode(entry.data)
    return bool(game.get("scores")), len(game.get("moves", ()))


def _export_log(log: Sequence[Question], clock: Clock) -> list[ExportedQuestion]:
    return [
        ExportedQuestion(
            id=question.id,
            game=question.game,
            occasion=question.occasion,
            asked_at=clock.wall_time(question.asked_at),
            shown=question.shown,
            table_id=question.table_id,
            turn=question.turn,
            answered_at=question.answered_at and clock.wall_time(question.answered_at),
            answer=question.answer,
            kind=question.prompt.kind,
            rows=question.prompt.rows,
            each=question.prompt.each,
            unknown=question.prompt.unknown,
            operation=question.prompt.operation,
            picture=question.picture,
            ms=question.ms,
            utc_offset=question.utc_offset,
            right=question.right,
        )
        for question in log
    ]
