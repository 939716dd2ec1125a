import ast
import subprocess
import sys

import pytest
from support import ROOT

from netlecture.catalog import course_lessons


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield "." * node.level + (node.module or "")


def breaches(folder, allowed):
    files = sorted((ROOT / folder).rglob("*.py"))
    assert files
    return [
        f"{path.name} imports {name}"
        for path in files
        for name in imported_by(path)
        if name.split(".")[0] not in sys.stdlib_module_names
        and not any(f"{name}.".startswith(f"{prefix}.") for prefix in allowed)
    ]


def test_netmath_needs_only_numpy():
    assert breaches("netmath", ["netmath", "numpy"]) == []


def test_scenes_use_the_stage_and_never_each_other():
    allowed = ["netmath", "numpy", "manim", "netlecture.stage", "netlecture.notation"]
    assert breaches("scenes", allowed) == []
    assert len(course_lessons()) == 18


def test_the_rule_notices_a_breach():
    assert "lesson.py imports manim" in breaches("netlecture/stage", ["netlecture", "netmath"])


@pytest.mark.parametrize("package", ["publish", "readers", "analysis", "speech", "cli"])
def test_package_loads_without_manim(package):
    modules = [
        f"netlecture.{package}.{path.stem}"
        for path in (ROOT / "netlecture" / package).glob("[a-z]*.py")
    ]
    program = f"import sys, {', '.join(modules)}; print('manim' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"
