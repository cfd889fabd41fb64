"""The manual lists the whole public surface, and its links lead somewhere."""

import inspect
import re
from pathlib import Path

import pytest
import typer

import polyana
import polyana.bots
import polyana.env
from polyana.cli import app

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/*.md"))]
#: Programs rely on each of its lines, so lines may be added and never changed or removed.
SURFACE = (ROOT / "tests/surface.txt").read_text(encoding="utf-8").splitlines()


def text_of(*names):
    return "".join((ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8") for name in names)


def python_surface():
    def with_arguments(name, thing):
        yield name
        if inspect.isfunction(thing):
            for place, each in enumerate(inspect.signature(thing).parameters.values()):
                default = "" if each.default is each.empty else f"={each.default!r}"
                at = "*" if each.kind is each.KEYWORD_ONLY else place
                yield from [f"{name} {at}:{each.name}{default}"] * (each.name != "self")

    for module in (polyana, polyana.bots, polyana.env):
        for name in module.__all__:
            yield from with_arguments(f"{module.__name__}.{name}", getattr(module, name))
    for name, member in vars(polyana.Game).items():
        if not name.startswith("_"):
            yield from with_arguments(f"polyana.Game.{name}", member)


def commands(command, words):
    yield words
    yield from (
        f"{words} {flag}" for each in command.params for flag in each.opts if flag.startswith("-")
    )
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, f"{words} {name}")


def routes(api):
    for path, methods in api.get("api/openapi.json").json()["paths"].items():
        yield from (f"{method.upper()} {path}" for method in methods)


def test_the_surface_is_the_one_that_was_promised(api):
    found = [*python_surface(), *commands(typer.main.get_command(app), "polyana"), *routes(api)]
    assert sorted(found) == sorted(SURFACE)


def test_the_manual_names_all_of_the_surface():
    python = text_of("python-api", "agents")
    flags = text_of("commands", "decks", "printing", "class-lists")
    http = text_of("http-api", "classroom-api")
    for line in SURFACE:
        if line.startswith("polyana."):
            page, word = python, re.split(r"[.:]", line.partition("=")[0])[-1]
        elif line.startswith("polyana"):
            page, word = flags, line.split()[-1]
        else:
            page, word = http, re.sub(r"[./]\{\w+\}", "", line).rpartition("/")[2]
        assert re.search(rf"(?<!\w){re.escape(word)}(?![\w-])", page), line


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    links = re.findall(r"\]\((?!https://)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    for path, anchor in links:
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"
