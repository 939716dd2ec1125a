"""`pytest --quick`: the tests that build nothing, and play no lesson of the course."""

import inspect
import re
from functools import cache
from pathlib import Path

SLOW_FOLDERS = ("compatibility", "explain", "lessons", "pipeline")
SLOW_FIXTURES = {"browser", "pack", "voice"}
RUNS_THE_COMMAND = re.compile(r"\b(netlecture|in_process|started)\(")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the slow tests")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: takes seconds for a cause that --quick cannot see")


def pytest_ignore_collect(collection_path, config):
    """Even importing these can train a lesson's networks."""
    is_slow = collection_path in [Path(__file__).with_name(name) for name in SLOW_FOLDERS]
    return True if is_slow and config.getoption("--quick") else None


def pytest_collection_modifyitems(config, items):
    if config.getoption("--quick"):
        slow = dict.fromkeys(filter(_is_slow, items))
        config.hook.pytest_deselected(items=list(slow))
        items[:] = [item for item in items if item not in slow]


def _is_slow(item):
    fixtures = (one[-1].func for one in item._fixtureinfo.name2fixturedefs.values())
    return bool(
        item.get_closest_marker("slow")
        or SLOW_FIXTURES.intersection(item.fixturenames)
        or any(map(_runs_the_command, (item.function, *fixtures)))
    )


@cache
def _runs_the_command(function):
    return RUNS_THE_COMMAND.search(inspect.getsource(function))
