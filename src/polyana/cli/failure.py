"""How a command ends on bad input."""

from typing import NoReturn

import typer


def fail(cause: object) -> NoReturn:
    typer.echo(f"polyana: {cause}", err=True)
    raise typer.Exit(1)
