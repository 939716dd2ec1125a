import shutil
from urllib.parse import unquote
from zipfile import ZipFile

import pytest
from lxml import etree, html
from support import in_process

from netlecture.core.manifest import read_manifest
from netlecture.core.study import LabLook
from netlecture.publish.lms_zip import LmsZip
from netlecture.publish.page_files import page_files

LMS = """<script>
const values = {}, calls = [];
window.API = {
  LMSInitialize: () => "true", LMSCommit: () => "true", LMSFinish: () => calls.push("finish"),
  LMSGetValue: (key) => values[key] ?? "", LMSSetValue: (key, value) => values[key] = value,
};
</script><iframe src="index.html" width="1000" height="700"></iframe>"""


@pytest.fixture
def out(pack, tmp_path):
    return shutil.copytree(pack, tmp_path / "renders")


def zip_of(out, lessons):
    course = read_manifest(out / "manifest.json")
    return LmsZip(out, course, {}, lessons, page_files(out, course, {}), LabLook())


def test_lessons_are_split_only_when_they_must_be_and_each_zip_stands_alone(out):
    both = zip_of(out, range(2)).size
    in_process("pack", "--max-size", f"{both / 1000 + 0.001} kB", cwd=out.parent)
    assert (out / "lms/course.zip").stat().st_size == both
    in_process("pack", "--max-size", f"{both / 1000 - 0.001}KB", cwd=out.parent)
    paths = sorted((out / "lms").iterdir())
    assert [path.name for path in paths] == ["course-1-of-2.zip", "course-2-of-2.zip"]
    for path, lesson in zip(paths, ["first", "second #2"], strict=True):
        assert path.stat().st_size < both
        with ZipFile(path) as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
        assert files[f"videos/{lesson}.mp4"] == (out / f"videos/{lesson}.mp4").read_bytes()
        links = html.fromstring(files["index.html"]).xpath("//@href | //@src | //@data-poster")
        paths = {unquote(one.partition("#")[0]) for one in links if not one.startswith("data:")}
        assert paths - {""} < set(files)
        listed = etree.fromstring(files.pop("imsmanifest.xml")).iter("{*}file")
        assert {unquote(one.get("href")) for one in listed} == set(files)
        assert not any(bytes(out.parents[2]) in content for content in files.values())


@pytest.mark.parametrize(
    ("size", "message"),
    [("20kB", "even alone: first (0."), ("100", "'100' is not a size with a unit")],
)
def test_a_size_that_cannot_be_met_says_what_to_do(out, size, message):
    assert message in in_process("pack", "--max-size", size, cwd=out.parent, status=2).stderr
    assert not (out / "lms").exists()


def test_the_package_reports_completion_once_its_lessons_have_been_played(out, page, serve):
    zip_of(out, range(1, 2)).write(out / "one.zip")
    shutil.unpack_archive(out / "one.zip", out / "site")
    (out / "site/lms.html").write_text(LMS)
    page.goto(serve(out / "site").url + "lms.html")
    page.wait_for_function("values['cmi.core.lesson_status'] == 'incomplete'")
    page.frames[1].get_by_role("button", name="A line.").click()
    page.wait_for_function("values['cmi.core.lesson_status'] == 'completed'")
    page.frames[1].goto("about:blank")
    assert page.evaluate("calls") == ["finish"]
