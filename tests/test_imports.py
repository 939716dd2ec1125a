import ast
import re
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name

import pytest
from support import ROOT, lasting_cache

from netlecture.core.catalog import course_lessons

LAYERS = [
    "cli", "notebook", "preview", "pipeline", "checks", "render", "publish", "lab", "explain",
    "stage", "analysis", "readers", "course", "script", "speech", "core", "text",
]  # fmt: skip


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


def test_lessons_use_the_stage_and_what_is_shared_and_never_each_other():
    allowed = ["netmath", "numpy", "PIL", "contourpy", "manim", "netlecture.stage", "..shared"]
    allowed += [
        "netlecture.notation",
        "netlecture.theme",
        "netlecture.cache",
        "netlecture.script.figures",
        "netlecture.script.symbols",
    ]
    assert [b for b in breaches("scenes", allowed) if not re.search(r"imports \.\w*$", b)] == []
    folders = {path.parent.name for path in (ROOT / "scenes").glob("*/scene.py")}
    assert {source.id for source in course_lessons()} == folders


@pytest.mark.slow
@lasting_cache()
def test_facts_need_no_manim():
    program = "import sys\n" + "".join(
        f"import scenes.{path.parent.name}.facts\n" for path in ROOT.glob("scenes/*/facts.py")
    )
    command = [sys.executable, "-c", program + "print('manim' in sys.modules)"]
    assert subprocess.check_output(command, cwd=ROOT, text=True).strip() == "False"


def test_imports_point_down():
    def layer(name):
        return LAYERS.index(name) if name in LAYERS else len(LAYERS)

    packages = {path.parent.name for path in ROOT.glob("netlecture/*/__init__.py")}
    assert packages == set(LAYERS)
    upward = [
        f"{path.relative_to(ROOT)} imports {name}"
        for path in ROOT.glob("netlecture/**/*.py")
        for name in imported_by(path)
        if path.name != "__main__.py"
        and name.startswith("netlecture.")
        and layer(name.split(".")[1]) < layer(path.relative_to(ROOT).parts[1])
    ]
    assert upward == []


def import_circle(root, *packages):
    """Some modules that import each other, at the top or inside a function, or None."""
    files = {
        ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__"): path
        for package in packages
        for path in (root / package).rglob("*.py")
    }

    def modules_used(path):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                package = ".".join(path.parent.relative_to(root).parts)
                base = resolve_name("." * node.level + (node.module or ""), package)
                names = (f"{base}.{alias.name}" for alias in node.names)
                yield from (name if name in files else base for name in names)

    graph = {name: set(modules_used(path)) & set(files) for name, path in files.items()}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]
    return None


def test_no_modules_import_each_other():
    assert import_circle(ROOT, "netlecture", "netmath") is None


def test_a_circle_through_a_late_import_is_noticed(tmp_path):
    (tmp_path / "pkg").mkdir()
    (tmp_path / "pkg/a.py").write_text("from pkg import b")
    (tmp_path / "pkg/b.py").write_text("def late():\n    from .a import thing")
    assert set(import_circle(tmp_path, "pkg")) == {"pkg.a", "pkg.b"}


@pytest.mark.parametrize("folder", ["netlecture", "scenes"])
def test_netmaths_private_modules_are_its_own(folder):
    assert [breach for breach in breaches(folder, []) if "netmath._" in breach] == []


def test_the_rule_notices_a_breach():
    assert "lesson.py imports manim" in breaches("netlecture/stage", ["netlecture", "netmath"])


@pytest.mark.parametrize("package", ["publish", "readers", "analysis", "script", "speech", "cli"])
def test_package_loads_without_manim(package):
    modules = [
        f"netlecture.{package}.{path.stem}"
        for path in (ROOT / "netlecture" / package).glob("[a-z]*.py")
        if path.stem != "starter_lesson"
    ]
    program = f"import sys, {', '.join(modules)}; print('manim' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"
