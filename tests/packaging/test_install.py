"""Installed outside the checkout, `polyana` serves the whole product."""

import os
import shutil
import sys
import tarfile
import venv
from subprocess import check_call

import pytest

from tests.packaging.product import assert_whole_product, serving
from tests.packaging.sources import copy_built_client, copy_sources, hide_node

pytestmark = pytest.mark.slow


@pytest.fixture
def clone(tmp_path):
    return copy_sources(tmp_path)


def install_and_play(requirement, clone):
    home = clone.parent / "installed"
    venv.create(home, symlinks=os.name != "nt")
    pip = [sys.executable, "-m", "pip", "--python", home]
    check_call([*pip, "install", "--quiet", "--no-compile", requirement], cwd=clone)
    clone.rename(clone.with_name("gone"))
    polyana = home / ("Scripts" if os.name == "nt" else "bin") / "polyana"
    with serving([polyana], home) as (_, address):
        assert_whole_product(address)


def test_from_a_wheel_built_from_the_sdist(clone):
    check_call([sys.executable, "-m", "build"], cwd=clone)
    [sdist], [wheel] = clone.glob("dist/*.tar.gz"), clone.glob("dist/*.whl")
    with tarfile.open(sdist) as archive:
        names = {name.partition("/")[2] for name in archive.getnames()}
    assert {"LICENSE", "client/package-lock.json", "src/polyana/static/index.html"} <= names
    assert [name for name in names if "node_modules" in name or name.endswith(".stamp")] == []
    install_and_play(wheel, clone)


@pytest.mark.skipif(not shutil.which("git"), reason="no git")
def test_from_a_git_url_without_node(clone, tmp_path, monkeypatch):
    hide_node(tmp_path, monkeypatch)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.test"]
    for words in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Test"]):
        check_call(["git", *words], cwd=clone)
    install_and_play(f"git+{clone.as_uri()}", clone)


def test_from_the_folder_with_every_extra(clone):
    copy_built_client(clone)
    install_and_play(".[all]", clone)
