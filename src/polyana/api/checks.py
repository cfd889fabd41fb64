"""Operations on timed checks. A device runs one by itself, and sends its answers at the end."""

import secrets
from random import Random
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from polyana.api.guards import FamilyProfile, OwnProfile
from polyana.api.host import Host
from polyana.api.operations import Routes
from polyana.core.models import Model
from polyana.learning import checks
from polyana.learning.checks import Answers, CheckId, CheckKind, CheckQuestion, CheckSeconds
from polyana.learning.days import DAY
from polyana.learning.goal import Tables
from polyana.profiles.checks import CheckResult, add_check, check_results
from polyana.profiles.store import FinishedCheck, UtcOffset

routes = Routes("/api/profile")


class CheckRequest(Model, frozen=True):
    kind: CheckKind
    #: The time for each question. Null leaves the clock off.
    seconds: CheckSeconds | None = 6
    #: An own check's times tables; by default, the goal's. The goal says how far each runs.
    tables: Tables | None = None
    #: How many questions an own check has; by default, 20.
    count: checks.QuestionCount | None = None

    def __post_init__(self) -> None:
        if self.kind == "year4" and (self.tables or self.count):
            raise ValueError("only an own check takes `tables` and `count`")


class CheckSheet(Struct):
    id: str
    kind: CheckKind
    seconds: int | None
    #: The seconds between questions.
    pause: int
    #: These come first, and are not marked.
    practice: list[CheckQuestion]
    questions: list[CheckQuestion]


class CheckAnswers(Model, frozen=True):
    """The `id`, `kind` and `seconds` of a `CheckSheet`, and the answers to its `questions`."""

    id: CheckId
    kind: CheckKind
    seconds: CheckSeconds | None
    answers: Answers
    #: How long ago it was finished, if it could not be sent at once.
    seconds_ago: Annotated[int, Meta(ge=0, le=365 * DAY)] = 0
    utc_offset: UtcOffset | None = None

    def __post_init__(self) -> None:
        checks.validate_questions(self.kind, self.answers)


class CheckResults(Struct):
    checks: list[CheckResult]


@routes("POST /checks/questions", read_only=True, rate="questions")
async def make_check(host: Host, profile: FamilyProfile, body: CheckRequest) -> CheckSheet:
    """Draws the questions of a new check. Nothing is stored until it is finished."""
    random = Random()
    if body.kind == "year4":
        practice, questions = checks.year4_practice(random), checks.year4_questions(random)
    else:
        goal, _ = await host.tutor.store.read_preferences(profile.id)
        facts = replace(goal, tables=body.tables or goal.tables).facts
        count = body.count or checks.OWN_QUESTIONS
        practice, questions = [], checks.own_questions(facts, count, random)
    pause = checks.PAUSE_SECONDS[body.kind]
    return CheckSheet(secrets.token_hex(16), body.kind, body.seconds, pause, practice, questions)


@routes("POST /checks", repeatable=True, rate="progress reports")
async def finish_check(host: Host, profile: FamilyProfile, body: CheckAnswers) -> CheckResult:
    """Stores a finished check, and marks it. The first answers with this `id` stand."""
    goal, _ = await host.tutor.store.read_preferences(profile.id)
    clock = host.tutor.clock
    check = FinishedCheck(
        id=body.id,
        kind=body.kind,
        finished_at=clock.wall_time(clock.now()) - body.seconds_ago,
        utc_offset=body.utc_offset,
        seconds=body.seconds,
        slow_ms=checks.slow_after_ms(body.seconds, goal.seconds),
        answers=body.answers,
    )
    return await add_check(host.tutor, profile.id, check)


@routes("GET /checks", rate="progress reports")
async def list_checks(host: Host, profile: OwnProfile) -> CheckResults:
    """Gives the results of the finished checks, oldest first."""
    return CheckResults(await check_results(host.tutor, profile.id))
