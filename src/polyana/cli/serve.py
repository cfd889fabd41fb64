"""`polyana serve`."""

import asyncio
import sys
import threading
import webbrowser
from contextlib import suppress
from functools import partial
from typing import Annotated

import segno
import typer

from polyana.cli.database import DatabaseUrl, open_database
from polyana.cli.failure import fail
from polyana.web.addresses import EVERY_INTERFACE, is_loopback, outside_addresses, own_address


def serve(
    host: Annotated[
        str | None,
        typer.Option(envvar="POLYANA_HOST", help="The address to listen on. By default, loopback."),
    ] = None,
    port: Annotated[
        int, typer.Option(envvar="POLYANA_PORT", min=0, max=65535, help="0 picks a free one.")
    ] = 8765,
    lan: Annotated[
        bool,
        typer.Option("--lan", envvar="POLYANA_LAN", help="Let phones on this network in."),
    ] = False,
    database: DatabaseUrl = None,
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
    from polyana.classroom.teachers import invite
    from polyana.web.app import create_app
    from polyana.web.server import CannotListen, Server, listen, spare_the_collector

    host = host or (EVERY_INTERFACE if lan else "127.0.0.1")
    try:
        listener = listen(host, port)  # first, so that a busy port leaves no new database behind
    except CannotListen as error:
        fail(error)
    store = open_database(database, create=True)
    invitation = asyncio.run(invite(store, first=True))
    port = listener.getsockname()[1]
    url, addresses = own_address(host, port), partial(outside_addresses, host, port)

    def announce() -> None:
        typer.echo(f"Polyana is at {url}\nGames are kept in {store.place}")
        _invite_phones(addresses(), is_open=not is_loopback(host))
        if invitation:
            typer.echo(f"For a school: the first teacher signs up at {url}#/invited/{invitation}")
        typer.echo("Press Ctrl+C to stop.")
        if not no_browser:  # in a thread, since a text browser does not return
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    with suppress(KeyboardInterrupt):
        app = create_app(store, rate_limits=not no_rate_limits, addresses=addresses)
        spare_the_collector()
        Server(app, announce).run([listener])


def _invite_phones(addresses: list[str], is_open: bool) -> None:
    if not is_open:
        typer.echo("Only this computer can connect. To let phones in, start with --lan.")
    elif not addresses:
        typer.echo("This computer is on no network, so phones cannot reach it yet.")
    else:
        typer.echo(f"On a phone in the same network, open {' or '.join(addresses)} or scan:")
        # Half blocks make the code half as tall, but not every console has them.
        blocks = (sys.stdout.encoding or "").lower().startswith("utf")
        segno.make_qr(addresses[0]).terminal(sys.stdout if blocks else None, 2, compact=blocks)
