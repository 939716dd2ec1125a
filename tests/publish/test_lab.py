"""The lab as a student uses it."""

import json
import re
from zipfile import ZipFile

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe
from lab_support import challenge_of, readout, settled, write_lab
from playwright.sync_api import expect
from support import ROOT, netlecture

from netlecture.core.adaptation import Adaptation
from netlecture.core.manifest import read_manifest
from netlecture.core.study import LabLook
from netlecture.errors import InputError
from netlecture.lab.setups import lesson_challenge
from netlecture.publish.lms_zip import LmsZip
from netlecture.publish.page_files import PageFiles
from netlecture.readers.table import columns_in
from netlecture.theme import THEMES


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    challenges = {name: challenge_of(name) for name in ("xor", "bikes", "two_layers", "training")}
    return write_lab(tmp_path_factory.mktemp("lab") / "lab.html", challenges)


@pytest.fixture
def lab(browser, address):
    """Opens a link. A script error or a network request fails the test."""
    page, faults = browser.new_page(has_touch=True), []
    page.on("pageerror", faults.append)
    page.on("request", lambda r: r.url.startswith("http") and faults.append(r.url))

    def visit(link="", base=address):
        page.goto(f"{base}#{link}")
        settled(page)
        return page

    yield visit
    page.close()
    assert faults == []


IS_ON_TOP = """(node) => {
    const {x, y, width, height} = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def middle(locator):
    box = locator.bounding_box()
    return np.array([box["x"] + box["width"] / 2, box["y"] + box["height"] / 2])


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def tab(page, name):
    page.get_by_role("link", name=name, exact=True).click()
    settled(page)


def enter(page, name, value):
    field = page.get_by_role("textbox", name=name, exact=True)
    field.fill(value)
    field.press("Enter")
    return field


def drag(page, handle, *by):
    start = middle(handle)
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*(start + by), steps=3)
    page.mouse.up()
    settled(page)


def load(page, text):
    file = {"name": "a.csv", "mimeType": "text/csv", "buffer": text.encode()}
    page.set_input_files("[type=file]", file)


def train_a_little(page):
    press(page, "Train")
    expect(page.locator("#step")).to_have_text(re.compile(r"\d\d"))
    press(page, "Pause")
    settled(page)


def link_of(page):
    """The page's own timer cannot overtake the one that writes its address."""
    page.evaluate("new Promise(done => setTimeout(done, 360))")
    return page.evaluate("location.hash.slice(1)")


def test_the_bikes_are_fitted_by_pointer_and_keys_and_the_link_keeps_them(lab):
    page = lab()
    first, second, third, _, end = page.locator(".handles button").all()
    origin, per_unit = middle(first), (middle(second) - middle(first)) / (10 - 4, 220 - 40)
    for handle, place in (
        (first, (7, 45)),
        (second, (12, 365)),
        (third, (18, 335)),
        (end, (23, 100)),
    ):
        page.mouse.move(*middle(handle))
        page.mouse.down()
        page.mouse.move(*(origin + per_unit * np.subtract(place, (4, 40))), steps=2)
        page.mouse.up()
        settled(page)
    expect(page.locator("#progress")).to_contain_text("Solved")
    second.press("Shift+ArrowLeft")
    expect(second).to_have_attribute("aria-label", re.compile("at 11, 36"))
    for name in ("Turn hinge 1 round", "Add a unit", "Remove unit 3"):
        before = page.inner_text(".formula")
        press(page, name)
        expect(page.locator(".formula")).not_to_have_text(before, use_inner_text=True)
    formula = page.inner_text(".formula")
    assert len(link_of(page)) < 200
    page.reload()
    expect(page.locator(".formula")).to_have_text(formula, use_inner_text=True)


@pytest.mark.parametrize("by_keys", [True, False])
def test_moving_a_handle_leaves_the_others_exactly_where_they_were(lab, by_keys):
    page = lab("bench=folding")
    first, second, _, end, *_ = page.locator(".handles button").all()
    if by_keys:
        end.press("Shift+ArrowUp")
        assert end.evaluate(IS_ON_TOP)
    else:
        drag(page, second, 0.06 * (middle(second) - middle(first))[0], -8)
    values = np.array(re.search(r"net1=1-3-1:([^&]+)", link_of(page))[1].split(","), float)
    weights, biases, pulls = values[:9].reshape(3, 3)
    still = {-0.5: 1, 0.5: -1, 1: 1} if by_keys else {-1: -1, 0.5: -1, 1: 1}
    heights = {x: values[9] + pulls @ np.maximum(weights * x + biases, 0) for x in still}
    assert heights == pytest.approx(still, abs=1e-11)
    expect(readout(page, "regions")).to_have_text("9")


def test_own_data_keeps_its_run_through_back_until_start_over(lab):
    page = lab("bench=own")
    load(page, "x,y\n" + "".join(f"{x},{x * x}\n" for x in range(40)))
    width = enter(page, "Width", "5")
    train_a_little(page)
    before, step = page.inner_text("main"), int(page.inner_text("#step").split()[1])
    tab(page, "One input")
    page.go_back()
    expect(page.locator("main")).to_have_text(before, use_inner_text=True)
    expect(width).to_have_value("5")
    press(page, "Step")
    expect(page.locator("#step")).to_have_text(f"step {step + 1}")
    press(page, "Copy link")
    expect(page.locator("#notice")).to_contain_text("none of your data")
    press(page, "Start over")
    expect(width).to_have_value("8")
    expect(page.locator("#step")).to_have_text("")


def test_a_run_that_was_left_goes_on_as_its_link_replays_it(lab):
    page = lab("bench=ring")
    train_a_little(page)
    tab(page, "One input")
    train_a_little(page)
    tab(page, "Two inputs")
    press(page, "Step")
    link_of(page)
    loss = page.inner_text(".loss figcaption")
    page.reload()
    expect(page.locator(".loss figcaption")).to_have_text(loss)


def test_tabs_menus_and_history_keep_joints_points_and_goals(lab):
    page = lab()
    drag(page, page.locator(".joint").nth(1), 30, -40)
    dragged = link_of(page)
    assert "net1" in dragged
    tab(page, "One input")
    assert link_of(page) == dragged
    tab(page, "Two inputs")
    page.select_option("#data", "bench=paint")
    settled(page)
    page.mouse.click(*middle(page.locator(".plot")))
    painted = link_of(page)
    assert "points" in painted
    for key in ("bench=xor", "bench=paint"):
        page.select_option("#data", key)
    assert link_of(page) == painted
    page.select_option("#tools select", "lesson=two_layers")
    page.locator(".equation input").first.fill("-4")
    page.keyboard.press("Enter")
    press(page, "Next")
    for name, link in (("Two inputs", painted), ("One input", dragged)):
        tab(page, name)
        assert link_of(page) == link
    page.select_option("#tools select", "lesson=two_layers")
    assert "goal=1" in link_of(page)
    lab("bench=bikes&seed=4&v=1")
    assert link_of(page) == "bench=bikes&seed=4&v=1"
    page.evaluate("history.go(-2)")
    assert link_of(page) == dragged
    press(page, "Start over")
    assert link_of(page) == "bench=bikes&v=1"


def test_a_chosen_width_goes_along_to_data_with_no_work(lab):
    page = lab("bench=xor")
    page.select_option("#data", "bench=ring")
    assert link_of(page) == "bench=ring&v=1"
    enter(page, "Width", "6")
    for key in ("bench=xor", "bench=spirals"):
        page.select_option("#data", key)
    assert link_of(page) == "bench=spirals&width=6&v=1"


def test_a_finger_drags_a_joint_and_paints_on_a_phone(lab):
    page = lab()
    page.set_viewport_size({"width": 390, "height": 844})
    settled(page)
    x, y = middle(page.locator(".joint").nth(1))
    finger = page.context.new_cdp_session(page)
    for kind, rise in (("touchStart", 0), ("touchMove", 30), ("touchMove", 60), ("touchEnd", None)):
        points = [] if rise is None else [{"x": x, "y": y - rise}]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    settled(page)
    assert middle(page.locator(".joint").nth(1)) == pytest.approx((x, y - 60), abs=3)
    x, y = middle(lab("bench=paint").locator(".plot"))
    page.touchscreen.tap(x, y)
    page.locator(".pen").press("Shift+ArrowLeft")
    page.keyboard.press("Enter")
    assert re.search(r"points=\w{10}&", link_of(page))


def test_xor_is_solved_by_typing_and_odd_numbers_are_refused(lab):
    page = lab("lesson=xor")
    field = page.get_by_role("textbox", name="θ₂₁")
    for typed in ("1½", "10³", "1,000"):
        field.fill(typed)
        field.press("Enter")
        expect(page.locator("#notice")).to_contain_text(typed)
        expect(field).to_have_value("0")
    field.fill("−1")
    page.get_by_role("textbox", name="θ₂₂").fill("2/2")
    page.get_by_role("slider").dispatch_event("pointerdown")
    expect(page.locator("#progress")).to_contain_text("Solved")


def test_a_goal_with_its_own_start_undoes_the_last_goals_changes(lab):
    page = lab("lesson=two_layers")
    bias, *_, weight = page.locator(".equation input").all()
    bias.fill("-4")
    bias.press("Enter")
    press(page, "Next")
    expect(bias).to_have_value("−3")
    weight.fill("2.5")
    weight.press("Enter")
    expect(page.locator("#progress")).to_contain_text("Solved")


@pytest.mark.parametrize(("networks", "regions"), [("FIRST", "3"), ("FIRST, SECOND", "9")])
def test_a_lesson_with_demo_opens_its_networks(lab, tmp_path, networks, regions):
    facts = f"from ..shared.in_a_row import FIRST, SECOND\nDEMO = [{networks}], (0, 12)"
    (tmp_path / "facts.py").write_text(facts)
    challenges = {"own": lesson_challenge(tmp_path, Adaptation())}
    page = lab("lesson=own", write_lab(tmp_path / "lab.html", challenges))
    expect(readout(page, "regions")).to_have_text(regions)


def test_a_run_depends_on_the_seed_and_the_step_and_not_on_pauses(lab):
    page, parameters = lab("bench=ring"), ".loss figcaption"
    for _ in range(2):
        press(page, "Train")
        page.wait_for_timeout(200)
        press(page, "Pause")
        settled(page)
    press(page, "Step")
    settled(page)
    link, loss = link_of(page), page.inner_text(parameters)
    assert re.fullmatch(r"bench=ring&step=\d+&v=1", link)
    page.reload()
    expect(page.locator(parameters)).to_have_text(loss)
    expect(lab(link.replace("&", "&seed=1&", 1)).locator(parameters)).not_to_have_text(loss)


def test_divergence_is_explained(lab):
    page = lab("lesson=bikes&optimiser=descent&step_size=50&v=1")
    press(page, "Train")
    expect(page.locator("#notice")).to_contain_text("diverged at step")
    settled(page)
    assert "NaN" not in page.inner_text("main")
    expect(readout(page, "typical_error")).to_have_text("88.5")
    assert page.locator(".formula").evaluate(IS_ON_TOP)


def test_on_a_low_screen_the_loss_shows_beside_the_slider(lab):
    page = lab("lesson=training")
    page.set_viewport_size({"width": 640, "height": 360})
    page.get_by_role("slider").press("ArrowRight")
    assert page.get_by_role("slider").evaluate(IS_ON_TOP)
    assert readout(page, "loss").evaluate(IS_ON_TOP)


def test_the_demos_links_open_the_same_networks(lab, pack):
    fold = "0,1,-3,1,-9,1,0,2,-3,3"
    page = lab(f"demo=shallow&net1={fold}&domain=0,12&x=4&a=relu", (pack / "index.html").as_uri())
    assert "lab.html" in page.url
    expect(readout(page, "output")).to_have_text("5")
    expect(readout(page, "regions")).to_have_text("3")
    lab(f"demo=compose&net1={fold}&net2=0,1,-3,1,-5,1,0,2,-4.5,5.5&domain=0,12&x=1&a=relu")
    link_of(page)
    page.reload()
    expect(readout(page, "regions")).to_have_text("9")
    expect(page.locator(".formula")).to_contain_text("x = 1, 7, 10 share y = 2")
    lab("demo=shallow&net1=1,2,NaN&a=constructor&domain=3,1&x=1e999")
    expect(page.locator("#notice")).to_contain_text("cut off or damaged (at net1, domain, x, a)")
    expect(lab("bench=ring&width=99").locator("#notice")).to_contain_text("(at width, v)")


FILES = [
    b"a,b,y\n1.5,2,3\n4,5,6.25\n",
    "Größe;b;y\r\n1,5;2;3\r\n4;5;1.006,25\r\n".encode("cp1252"),
    "My title\n\na\tb\ty\n−1.5\t2\t3\n\n4\t5\t6\n".encode("utf-16"),
    b"  1.5   2  3\n 4  5   6e2\n",
    b'\xef\xbb\xbf"a, cm",b,y\n"1,250.5",2,3\n4,5,6\n',
    b"a,b,y\n1,2,3\n4,5\n7,8,9\n",
    b"a;b;y\n1,250;2;3\n4;5;6\n",
]


def test_tables_are_read_as_inspect_reads_them(lab, tmp_path):
    page, path = lab(), tmp_path / "table.csv"
    for content in FILES:
        path.write_bytes(content)
        found = page.evaluate(
            """(bytes) => { try {
                const {columnsIn, numberAt} = modules.table;
                return columnsIn(Uint8Array.from(bytes))
                    .map((c) => [c.name, c.cells.map((_, row) => numberAt(c, row))]);
            } catch (error) { return error.message; } }""",
            list(content),
        )
        try:
            expected = [
                [one.name or f"column {one.place}", one.numbers(~one.is_missing).tolist()]
                for one in columns_in(path, 2)
            ]
        except InputError as error:
            expected = str(error)
        assert found == expected


@pytest.mark.parametrize(
    ("text", "place", "message"),
    [
        ("a,b\n$1.34,4.2%\n$7,1%", "#notice", "Line 2, column “a”, has “$1.34”: remove units"),
        ("date,sales\n2024-01-01,1\n2024-01-02,7", "#notice", "dates and times are not numbers"),
        ("a,b\n1,4%\n2,5%\n3,7%", "#notice", "column “b”, has “4%”"),
        ("a,b\nred,cat", "#notice", "no rows of numbers. Line 2 begins “red”"),
        ("c,a,y\n5,1,2\n5,3,9\n5,4,1", "#sentence", "3 rows. Press Train"),
        ("c,y\n5,2\n5,9\n5,1", "#notice", "“c” has only one value"),
    ],
)
def test_a_table_is_opened_or_its_fault_is_named(lab, text, place, message):
    page = lab("bench=own")
    load(page, text)
    expect(page.locator(place)).to_contain_text(message)


def test_unix_times_and_tiny_targets_have_their_own_digits(lab):
    page = lab("bench=own")
    load(page, "t,y\n" + "".join(f"{1_700_000_000 + 60 * k},{k % 9}e-7\n" for k in range(40)))
    train_a_little(page)
    expect(page.locator(".loss")).to_have_text(re.compile(r"loss [\d.]+e−1\d, held out [\d.]+e−"))
    page.evaluate(
        """() => {
            window.drawn = [];
            document.querySelector(".plot canvas").getContext("2d").fillText = (s) => drawn.push(s);
        }"""
    )
    press(page, "Step")
    settled(page)
    labels = {text.replace("\u202f", "") for text in page.evaluate("drawn")}
    assert len({text for text in labels if re.fullmatch(r"170000\d{4}", text)}) >= 4


def test_own_data_stays_out_of_links_and_inspect_reads_the_saved_network(lab, tmp_path):
    page, moons = lab("bench=own"), ROOT / "examples/moons.csv"
    page.set_input_files("[type=file]", moons)
    press(page, "Train")
    expect(readout(page, "wrong")).to_have_text(re.compile(r"^\d(\.\d+)?%"), timeout=20_000)
    press(page, "Pause")
    assert link_of(page) == "bench=own&v=1"
    with page.expect_download() as download:
        press(page, "Save the network")
    download.value.save_as(tmp_path / "net.json")
    report = netlecture("inspect", "net.json", "--data", str(moons), "--json", cwd=tmp_path)
    assert json.loads(report.stdout)["data"]["accuracy"] > 0.85


def test_digits_are_picked_drawn_and_switched_off(lab, tmp_path):
    page = lab(
        "lesson=digits", write_lab(tmp_path / "lab.html", {"digits": challenge_of("digits")})
    )
    for unit in challenge_of("digits").solutions[0][0]["off"]:
        page.locator(".readers button").nth(int(unit)).click()
    expect(page.locator("#progress")).to_contain_text("Done")
    page.mouse.click(*middle(page.locator(".pad canvas").first))
    assert re.search(r"x=-1,7&off=[\d,]+&ink=\w{128}&", link_of(page))


def test_it_follows_the_course_inside_a_zip_and_a_sandboxed_frame(browser, pack, tmp_path, serve):
    look = LabLook(THEMES["light"], {"unit": "</script> neuron"})
    course = read_manifest(pack / "manifest.json")
    LmsZip(pack, course, {}, range(1), PageFiles({}), look).write(tmp_path / "a.zip")
    ZipFile(tmp_path / "a.zip").extract("lab.html", tmp_path)
    frame = '<iframe src="lab.html" sandbox="allow-scripts" width="1100" height="650"></iframe>'
    (tmp_path / "index.html").write_text(frame)
    with browser.new_page() as page:
        page.goto(serve(tmp_path).url)
        inside = page.frames[1]
        press(inside, "Add a </script> neuron")
        press(inside, "Step")
        expect(inside.locator("#step")).to_have_text("step 1")
        expect(inside.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


@pytest.mark.parametrize(("width", "height"), [(390, 844), (844, 390)])
def test_axe_finds_nothing_serious_and_nothing_overflows(lab, width, height):
    for link in ("", "lesson=xor", "bench=folding", "bench=race-spirals", "bench=own"):
        page = lab(link)
        page.set_viewport_size({"width": width, "height": height})
        violations = Axe().run(page).response["violations"]
        assert [v["id"] for v in violations if v["impact"] in ("serious", "critical")] == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_it_follows_the_courses_notation(lab, tmp_path):
    page = lab(base=write_lab(tmp_path / "lab.html", {}, notation="wb"))
    expect(page.locator(".formula")).to_contain_text("σ(")
