"""`polyana site` writes the app that needs no server, as static files."""

import html
import json
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, get_args

import typer

from polyana.cli.console import fail, fail_on, fail_on_os_error
from polyana.core.errors import Refusal
from polyana.games import GAMES
from polyana.printing import PrintOptions, make_pdf
from polyana.printing.kit import Language

#: The attribute of `<html>` by which the pages know that they are the site.
MARK = 'data-host="site"'
#: What a site's folder has besides the client's files.
OWN_FOLDERS = ("pdf",)
APP_HELP = "Where the app for a computer can be downloaded. The first page links to it."


def site(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder, or an earlier site.")],
    app_url: Annotated[str | None, typer.Option(metavar="URL", help=APP_HELP)] = None,
) -> None:
    """Write the app that needs no server, as files for any static host."""
    from polyana.web.routing.pages import CLIENT

    if app_url and not re.fullmatch(r"https?://[^\s/]+\S*", app_url):
        fail("--app-url must be an address that begins with https://")
    if not (CLIENT / "sw.js").exists():
        fail("the client has not been built: run this as `python dev.py start site FOLDER`")
    with fail_on_os_error(f"write {folder}"), fail_on(ValueError, Refusal):
        _check_replaceable(folder)
        files = dict(_own_files(CLIENT, app_url))  # first, so that a failure leaves the old site
        for old in ("assets", *OWN_FOLDERS):
            if (folder / old).exists():
                shutil.rmtree(folder / old)
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        server_only = json.loads((CLIENT / "server-only.json").read_bytes())
        names = (Path(one).name for one in server_only)
        left_out = shutil.ignore_patterns("print", ".*", "index.html", *names)
        shutil.copytree(CLIENT, folder, ignore=left_out, dirs_exist_ok=True)
    typer.echo(f"Wrote the site to {folder}. Put it on any host; over HTTPS it works offline too.")


def _check_replaceable(folder: Path) -> None:
    """Hidden files, such as a repository's own, stay as they are."""
    page = folder / "index.html"
    is_site = page.is_file() and MARK.encode() in page.read_bytes()
    if folder.exists() and not is_site and any(one.name[0] != "." for one in folder.iterdir()):
        fail(f"{folder} has other files in it, so it is left as it is. Name a new or empty folder")


def _own_files(client: Path, app_url: str | None) -> Iterator[tuple[str, bytes]]:
    from polyana.web.middleware.headers import page_policy

    marks = MARK + (f' data-app-url="{html.escape(app_url)}"' if app_url else "")
    policy = f'<meta http-equiv="Content-Security-Policy" content="{page_policy(client)}" />'
    page = (client / "index.html").read_text(encoding="utf-8")
    page = page.replace("<html", f"<html {marks}", 1).replace("<title>", f"{policy}<title>", 1)
    yield "index.html", page.encode()
    yield ".nojekyll", b""  # or GitHub Pages would leave out names that begin with an underscore
    for game, rules in GAMES.items():
        for options in _usual_options(has_film=bool(rules.printing.film)):
            name = f"{game}-{options.lang}-{options.paper}{'-film' * options.film}"
            yield f"pdf/{name}.pdf", make_pdf(game, options, client)


def _usual_options(*, has_film: bool) -> Iterator[PrintOptions]:
    """Yields the ways to print that the site has room for. `PrintSheet.svelte` offers them."""
    for lang in get_args(Language):
        for film in (False, True) if has_film else (False,):
            yield PrintOptions(lang, film=film)
