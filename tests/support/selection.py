"""A pytest plugin that decides which tests run, and in what order."""

import os
import re
import subprocess
from pathlib import PurePath
from unittest.mock import patch

import pytest

from tests.support import programs

_BROWSER, _CLUSTER = programs.ROOT / "tests/browser", programs.ROOT / "tests/cluster"
# Words of a command line that starts the product, a server or a browser.
_LAUNCHER = re.compile(r"manage\.py|wildcall|serve|benchmarks\..*|initdb|redis-server|caddy|nginx|run-driver")
_start = subprocess.Popen.__init__


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the end_to_end and the slow tests")
    parser.addoption(
        "--require-programs", action="store_true", help="fail, rather than skip, when a program is missing"
    )


def pytest_configure(config):
    programs.required = config.option.require_programs
    if config.option.quick:
        config.option.markexpr = "not end_to_end and not slow"


def pytest_ignore_collect(collection_path, config):
    """They would all be left out, and Playwright is slow to import."""
    return True if config.option.quick and collection_path == _BROWSER else None


def pytest_itemcollected(item):
    if "db" in item.fixturenames:
        item.add_marker(pytest.mark.database)
    if "shared_server" in item.fixturenames or item.path.parent in (_BROWSER, _CLUSTER):
        item.add_marker(pytest.mark.end_to_end)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """The longest first, so that no process is left working alone at the end."""

    def brevity(item):
        folder = item.path.parent
        return folder != _CLUSTER, folder != _BROWSER, not item.get_closest_marker("end_to_end")

    if "PYTEST_XDIST_WORKER" in os.environ:
        items.sort(key=brevity)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Keeps the quick tests free of servers. It is around the fixtures too, whatever their scope."""
    if item.get_closest_marker("end_to_end"):
        return (yield)
    with patch.object(subprocess.Popen, "__init__", _start_unless_end_to_end):
        return (yield)


def _start_unless_end_to_end(process, args, *more, **options):
    words = args.split() if isinstance(args, str) else args
    if any(_LAUNCHER.fullmatch(PurePath(word).name) for word in words):
        pytest.fail(f"A test that starts {args} needs the mark end_to_end.")
    _start(process, args, *more, **options)
