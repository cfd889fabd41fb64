"""Getting a browser for the tests, with a stand-in for Playwright's installer."""

import sys
from types import SimpleNamespace

import pytest

from tests.browser import chromium


@pytest.fixture
def download(tmp_path, monkeypatch):
    """Where the installer puts a browser, on a machine that has none."""
    path = tmp_path / "chrome.exe"
    installer = "import pathlib, sys; pathlib.Path(sys.argv[1]).touch(0o755)"
    monkeypatch.setattr(chromium, "INSTALLER", [sys.executable, "-c", installer, path])
    monkeypatch.setattr(chromium, "usual_places", list)
    monkeypatch.delenv("POLYANA_TEST_CHROMIUM", raising=False)
    return path


def get(download):
    playwright = SimpleNamespace(chromium=SimpleNamespace(executable_path=str(download)))
    return chromium.get_chromium(playwright)


def test_a_missing_browser_is_downloaded(download):
    assert get(download) == download


def test_a_failed_download_leaves_none(download, monkeypatch):
    monkeypatch.setattr(chromium, "INSTALLER", [sys.executable, "-c", "raise SystemExit(1)"])
    assert get(download) is None


def test_an_installed_browser_needs_no_download(download, monkeypatch):
    installed = download.with_name("installed.exe")
    installed.touch(0o755)
    monkeypatch.setattr(chromium, "usual_places", lambda: [str(installed)])
    assert get(download) == installed
    assert not download.exists()


def test_a_named_browser_is_never_replaced(download, monkeypatch):
    monkeypatch.setenv("POLYANA_TEST_CHROMIUM", str(download.with_name("mistyped.exe")))
    assert get(download) is None
    assert not download.exists()
