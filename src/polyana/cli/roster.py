"""`polyana roster` prints what the class-list reader finds in a file."""

import io
import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from polyana.cli.console import fail, fail_on, fail_on_os_error
from polyana.core.errors import Refusal

if TYPE_CHECKING:
    from polyana.classroom.roster.reader import WhichColumns, WhichSheet


def roster(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A text, a workbook or a web page.")],
    class_name: Annotated[
        str | None, typer.Option("--class", metavar="NAME", help="One class of a school's file.")
    ] = None,
    sheet: Annotated[
        int | None, typer.Option(metavar="N", help="The sheet to read, counting from 1.")
    ] = None,
    columns: Annotated[
        str | None, typer.Option(metavar="N,N", help="The names' columns, counting from 1.")
    ] = None,
) -> None:
    """Print the pupils of a class list, a full name a line."""
    from polyana.classroom.roster import MAX_ROSTER_BYTES
    from polyana.classroom.roster.reader import WhichOrder, read_roster
    from polyana.offload.capped import FILE_CAP, CappedProcess

    with fail_on(Refusal), fail_on_os_error(f"read {file}"):
        with file.open("rb") as stream:
            data = stream.read(MAX_ROSTER_BYTES + 1)
        read = partial(
            read_roster,
            sheet=None if sheet is None else sheet - 1,
            columns=() if columns is None else _indexes(columns),
            class_name=class_name,
            every_sheet=True,
        )
        with closing(CappedProcess(FILE_CAP)) as child:
            found = child.call(read, data)
    for question in found.questions:
        if not isinstance(question, WhichOrder):
            fail(_describe_question(question))
    if found.classes and not class_name:
        classes = ", ".join(found.classes)
        print(f"The file's classes are {classes}. Choose one with --class NAME", file=sys.stderr)
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")
    print("\n".join(pupil.name for pupil in found.pupils))


def _indexes(numbers: str) -> list[int]:
    """Turns column numbers such as "2,3" into indexes from 0."""
    try:
        return [int(number) - 1 for number in numbers.split(",")]
    except ValueError:
        fail(f"--columns takes numbers with commas between them, such as 2,3, not {numbers!r}")


def _describe_question(question: "WhichSheet | WhichColumns") -> str:
    from polyana.classroom.roster.reader import WhichSheet

    if isinstance(question, WhichSheet):
        cause = "several sheets hold names. Choose one with --sheet N:"
        choices = {one.index: f"{one.name} (pupils: {one.pupils})" for one in question.sheets}
    else:
        cause = "several columns could hold the pupils' names. Choose with --columns N or N,N:"
        choices = {
            one.index: f"{one.heading or 'no heading'}: {', '.join(one.samples)}"
            for one in question.columns
        }
    return "\n".join([cause, *(f"  {index + 1}  {text}" for index, text in choices.items())])
