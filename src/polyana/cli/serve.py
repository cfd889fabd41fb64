"""`polyana serve`."""

import threading
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer
from platformdirs import user_data_path

from polyana.cli.failure import fail


def serve(
    host: Annotated[
        str, typer.Option(envvar="POLYANA_HOST", help="The address to listen on.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(envvar="POLYANA_PORT", min=0, max=65535, help="0 picks a free one.")
    ] = 8765,
    database: Annotated[
        str | None,
        typer.Option(
            envvar="POLYANA_DATABASE",
            metavar="URL",
            help="sqlite:///PATH. By default, a file in your data folder.",
        ),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", envvar="POLYANA_NO_BROWSER", help="Open no browser.")
    ] = False,
    no_rate_limits: Annotated[
        bool,
        typer.Option(
            "--no-rate-limits",
            envvar="POLYANA_NO_RATE_LIMITS",
            help="Lift the limits on rates and counts, for benchmarks.",
        ),
    ] = False,
) -> None:
    """Serve the tables, and open the browser."""
    # Imported here, so that other commands start without the web and database libraries.
    from polyana.store.database import Database
    from polyana.store.errors import StoreError
    from polyana.web.app import create_app
    from polyana.web.server import CannotListen, Server, listen

    try:
        listener = listen(host, port)  # first, so that a busy port leaves no new database behind
        store = Database(database or _own_database())
    except (CannotListen, StoreError) as error:
        fail(error)
    url = _local_url(host, listener.getsockname()[1])

    def announce() -> None:
        typer.echo(f"Polyana is at {url}\nGames are kept in {store.path}\nPress Ctrl+C to stop.")
        if not no_browser:  # in a thread, since a text browser does not return
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    with suppress(KeyboardInterrupt):
        Server(create_app(store, rate_limits=not no_rate_limits), announce).run([listener])


def _own_database() -> str:
    folder = user_data_path("polyana", appauthor=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        fail(f"cannot make the data folder {folder}: {error.strerror}. Choose one with --database")
    return f"sqlite:///{folder / 'polyana.sqlite3'}"


def _local_url(host: str, port: int) -> str:
    host = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
