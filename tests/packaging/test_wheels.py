"""On each platform and Python that we name, the lock files have all that is needed ready built."""

import json
import tomllib
from itertools import product

import pytest
from packaging import tags
from packaging.markers import Marker
from packaging.utils import parse_wheel_filename

from polyana.command import NO_WHEEL
from tests.packaging.sources import ROOT
from tooling.environment import EXTRAS, OPTIONAL

LOCKED = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))["package"]
[POLYANA] = [package for package in LOCKED if package["name"] == "polyana"]
PYTHONS = [(3, minor) for minor in range(11, 16)]


def manylinux(machine):
    """As far as glibc 2.28, which Debian 10 has."""
    names = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(5, 29))]
    return [f"{name}_{machine}" for name in names]


#: By sysconfig's name: sys.platform, platform.machine(), the wheels' tags, and npm's name.
PLATFORMS = {
    "win-amd64": ("win32", "AMD64", ["win_amd64"], "win32-x64"),
    "win-arm64": ("win32", "ARM64", ["win_arm64"], "win32-arm64"),
    "macosx-x86_64": ("darwin", "x86_64", [*tags.mac_platforms((11, 0), "x86_64")], "darwin-x64"),
    "macosx-arm64": ("darwin", "arm64", [*tags.mac_platforms((11, 0), "arm64")], "darwin-arm64"),
    "linux-x86_64": ("linux", "x86_64", manylinux("x86_64"), "linux-x64"),
    "linux-aarch64": ("linux", "aarch64", manylinux("aarch64"), "linux-arm64"),
}


def needed(dependencies, markers):
    """The locked packages that these dependencies bring, however indirectly."""
    for dependency in dependencies:
        if "marker" in dependency and not Marker(dependency["marker"]).evaluate(markers):
            continue
        [package] = [
            each
            for each in LOCKED
            if each["name"] == dependency["name"]
            and each["version"] == dependency.get("version", each["version"])
        ]
        yield package
        yield from needed(package.get("dependencies", []), markers)
        for extra in dependency.get("extra", []):
            yield from needed(package["optional-dependencies"][extra], markers)


def without_wheels(dependencies, platform, python):
    system, machine, platform_tags, _ = PLATFORMS[platform]
    markers = {
        "sys_platform": system,
        "os_name": "nt" if system == "win32" else "posix",
        "platform_machine": machine,
        "python_version": "{}.{}".format(*python),
        "python_full_version": "{}.{}.0".format(*python),
    }
    abi = "cp{}{}".format(*python)
    usable = {
        *tags.cpython_tags(python, [abi], platform_tags),
        *tags.compatible_tags(python, abi, platform_tags),
    }

    def has_wheel(package):
        names = (wheel["url"].rpartition("/")[2] for wheel in package.get("wheels", []))
        return any(parse_wheel_filename(name)[3] & usable for name in names)

    return {package["name"] for package in needed(dependencies, markers) if not has_wheel(package)}


@pytest.mark.parametrize("platform", PLATFORMS)
def test_the_first_start_compiles_nothing(platform):
    groups = POLYANA["dev-dependencies"]
    deno_platform = platform.replace("win-arm64", "win-amd64")  # as dev.py chooses
    for python in PYTHONS:
        assert without_wheels(POLYANA["dependencies"] + groups["uv"], platform, python) == set()
        assert without_wheels(groups["deno"], deno_platform, python) == set()


@pytest.mark.parametrize("platform", PLATFORMS)
def test_an_extra_is_offered_just_where_it_has_wheels(platform):
    for extra, python in product(EXTRAS, PYTHONS):
        lacking = without_wheels(POLYANA["optional-dependencies"][extra], platform, python)
        assert bool(lacking) == (platform in NO_WHEEL.get(extra, ())), (extra, python, lacking)
        assert lacking <= set(OPTIONAL)


def test_the_clients_tools_are_built_for_each_platform():
    """npm can leave other platforms' packages out of a lock file that it rewrites."""
    lock = json.loads((ROOT / "client/package-lock.json").read_text(encoding="utf-8"))["packages"]
    native = {}
    for name, package in lock.items():
        builds = [each for each in package.get("optionalDependencies", []) if "-x64" in each]
        if builds:
            native[name] = [f"node_modules/{each}" for each in package["optionalDependencies"]]
    assert "node_modules/rolldown" in native
    for (name, builds), (*_, npm_name) in product(native.items(), PLATFORMS.values()):
        usable = [build for build in builds if npm_name in build and "musl" not in build]
        assert set(usable) & set(lock), (name, npm_name)
