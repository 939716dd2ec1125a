import json
from dataclasses import replace

import pytest
from openpyxl import Workbook
from support import in_process, network_file

from netlecture.analysis.data_file import read_evidence
from netlecture.core.catalog import Reading
from netlecture.errors import InputError
from netlecture.readers import Model
from netmath import Network, shallow

LARGER = Model(Network([([[1, 0], [0, 1], [0, 0]], [0, 0, 1.75])]), 9)
DIFFERENCE = Model(Network([([[1, -1]], [0])]), 3)
ROWS = [("2.5", "-1", "a"), ("0.25", "3", "b"), ("1", "1.5", "ç"), ("1000.5", "0", "b")]
CLEAN = "größe,width,kind\n" + "".join(",".join(row) + "\n" for row in ROWS)
GERMAN = CLEAN.replace(",", ";").replace(".", ",")


def indexed(header):
    first, *rest = CLEAN.splitlines()
    return "\n".join([header + first, *(f"{7 * n},{line}" for n, line in enumerate(rest))])


def read(tmp_path, text, model=LARGER, **options):
    (tmp_path / "d.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_evidence(tmp_path / "d.csv", model, Reading(**options))


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        GERMAN.replace("1000", "1.000").encode("cp1252"),
        CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        "\ufeffMy flowers, measured;;\n;;\n" + GERMAN.replace("\n", "\n\n").replace("-", "−"),
        "sep=;\n" + GERMAN.replace("\n", ";\r"),
        CLEAN.replace(",", ", ").replace("1000.5", '"1,000.5"'),
        indexed(","),
        indexed("Id,"),
        indexed(""),
        indexed("").replace(",", " "),
        indexed("").replace(",", " ").replace("\n", " \n").replace("kind ", "kind") + " ",
        CLEAN.replace(",", "   ")
        .replace("   a", '\t"a"')
        .replace("   b", "\tb")
        .replace("   ç", "\tç"),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, text):
    found = read(tmp_path, text)
    assert found.inputs.tolist() == [[2.5, -1], [0.25, 3], [1, 1.5], [1000.5, 0]]
    assert (found.input_names, found.target_name) == (("größe", "width"), "kind")
    assert found.classes == ("a", "b", "ç") and found.is_wrong.tolist() == [0, 0, 0, 1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a,b,c\n1,?,x\n?,2,y\n", "every row has a missing value"),
        ("a,b,c\n1,,x\n2,,y\n", "column 'b' has no values"),
        ("No.,a,b,c,d\n5,1,2,x,odd\n", "pick the inputs, in its order, with --inputs"),
        (CLEAN.replace("kind\n", "kind\ncm,cm,x\n"), "line 2, column 'größe': 'cm' is not a"),
        (CLEAN.replace("a\n", "\0\n"), "line 2: is not plain text"),
        (CLEAN.replace("1.5", "1.5 cm"), "line 4, column 'width': '1.5 cm' is not a number"),
        (CLEAN.replace(",3,", ",3,4,"), "line 3: has 4 columns, where most have 3"),
        (CLEAN.replace(",3,", ","), "line 3: has 2 columns, where most have 3"),
        ("a,b\n1,2\n3,4\n", "has 2 columns (a, b), but the network needs 3"),
        (GERMAN.replace("0,25", "0.25"), "line 2 has 2,5 and line 3 has 0.25; use one decimal"),
        ("a;b;c\n1,250;2;x\n3;4;y\n", "line 2: 1,250 could have a decimal mark or a thousands"),
        (
            CLEAN.replace("0,b", "0,B"),
            "has 4 different values (B, a, b, ç), but the network tells 3",
        ),
        ("kind,a,b\nx,1,2\ny,3,4\n", "line 2, column 'kind': holds text"),
        ("a,b,c\n", "has no rows of numbers"),
        ("", "has no rows of numbers"),
        (b"PK\3\4", "not an .xlsx workbook"),
        ("1,2,3\n" * 100_001, "over the limit of 100,000"),
    ],
    ids=lambda value: repr(value)[-24:],
)
def test_a_fault_is_named_with_its_place(tmp_path, text, message):
    with pytest.raises(InputError) as caught:
        read(tmp_path, text)
    assert message in str(caught.value) and "d.csv: " in str(caught.value)


def test_the_target_and_the_order_of_the_classes_can_be_chosen(tmp_path):
    text = "Kind,a,b,remark\nx,3,0,odd\ny,0,3,\nz,0,0,\n"
    assert read(tmp_path, text, target="kind").correct == 3
    assert read(tmp_path, text, target="1", classes=["y", "x", "z"], poor_fit=True).correct == 1
    named = read(tmp_path, "3,0,0\n0,0,2\n", classes=["cat", "dog", "emu"])
    assert (named.correct, len(named), named.classes[2]) == (2, 2, "emu")


def test_one_output_is_a_value_a_score_or_a_fit_to_two_labels(tmp_path):
    values = read(
        tmp_path, ",0,1,target\n0,5,1,1\n1,2,2,4\n2,1,0,1.0\n3,9,9,0\n", DIFFERENCE, poor_fit=True
    )
    assert not values.classes and values.typical_error == 2.5
    scores = read(tmp_path, "a,b,c\n0,4,0\n0.25,0,1\n", DIFFERENCE)
    fitted = read(tmp_path, "a,b,c\n0.25,0,0\n0.9,0,1\n", DIFFERENCE)
    assert (scores.level, scores.correct, fitted.level, fitted.correct) == (0, 2, 0.5, 2)
    for labels, level in ((("no", "yes"), 0.5), ((1, 2), 1.5)):
        text = f"a,b,c\n{level - 0.25},0,{labels[0]}\n{level + 0.4},0,{labels[1]}\n"
        assert read(tmp_path, text, DIFFERENCE).notes[0].startswith(f"An output above {level} ")


def test_after_a_sigmoid_the_threshold_is_a_half(tmp_path):
    found = read(tmp_path, "a,b,c\n0,4,0\n0.25,0,1\n", replace(DIFFERENCE, head="sigmoid"))
    assert found.notes == ("An output above 0.5 counts as 1.",) and found.correct == 2


def test_labels_that_the_network_stores_set_the_order(tmp_path):
    model = replace(LARGER, classes=("7", "3", "5"))
    assert read(tmp_path, "a,b,c\n4,0,7\n0,4,3\n", model).correct == 2
    named = read(tmp_path, "a,b,c\n4,0,7\n0,4,3\n", model, classes=("x", "y", "z"))
    assert (named.correct, named.classes) == (2, ("x", "y", "z"))
    with pytest.raises(InputError, match="'4', which is not among the classes that the network"):
        read(tmp_path, "a,b,c\n4,0,7\n0,4,4\n", model)


def test_a_column_that_is_needed_is_never_dropped(tmp_path):
    for name in ("NO", "id"):
        found = read(tmp_path, f"{name},NO2,O3\n1,5,-4\n2,1,1\n3,0,3\n", DIFFERENCE)
        assert found.input_names == (name, "NO2") and found.typical_error == 0
    with pytest.raises(InputError, match="has 4 columns"):
        read(tmp_path, "NO,NO2,wind,O3\n7,5,1,2\n2,1,1,1\n", DIFFERENCE)


def test_inputs_picks_and_orders_the_columns(tmp_path):
    text = "Student ID,b,a,result,remark\n17,2,9,pass,\n42,7,1,fail,ill\n51,3,8,pass,\n"
    for inputs in (("A", "b"), ("3", "2")):
        found = read(tmp_path, text, DIFFERENCE, inputs=inputs)
        assert (found.input_names, found.target_name, found.correct) == (("a", "b"), "result", 3)
    faults = {("a",): "2 different columns", ("a", "a"): "2 different", ("a", "c"): "no column 'c'"}
    for inputs, message in faults.items():
        with pytest.raises(InputError, match=message):
            read(tmp_path, text, DIFFERENCE, inputs=inputs)


@pytest.mark.parametrize("marker", ["", "NA", "?", "NaN", "#N/A"])
def test_rows_with_a_missing_value_are_left_out_and_counted(tmp_path, marker):
    text = "a,b,c\n_,_,-\n9,2,+\n1,7,-\n8,3,_\n8,_,+\n".replace("_", marker)
    found = read(tmp_path, text, DIFFERENCE, classes=("-", "+"))
    assert (found.inputs.tolist(), found.correct, found.left_out) == ([[9, 2], [1, 7]], 2, 3)


def test_a_class_may_be_called_na(tmp_path):
    found = read(tmp_path, "a,b,c\n1,7,EU\n9,2,NA\n", DIFFERENCE, classes=("EU", "NA"))
    assert (found.correct, found.left_out) == (2, 0)


def test_a_workbook_reads_as_its_table_does(tmp_path):
    book, path = Workbook(), tmp_path / "d.xlsx"
    book.active.append(["Measured in", 2024])
    sheet = book.create_sheet("Flowers")
    rows = [(None, float(a), float(b), kind) for a, b, kind in ROWS]
    for row in [["My flowers"], [], [None, "größe", "width", "kind"], *rows, [None, 1, "#N/A"]]:
        sheet.append(row)
    book.save(path)
    found, clean = read_evidence(path, LARGER, Reading()), read(tmp_path, CLEAN)
    assert found.inputs.tolist() == clean.inputs.tolist() and found.left_out == 1
    assert (found.input_names, found.classes) == (clean.input_names, clean.classes)

    book.copy_worksheet(sheet).append([None, 9, 0, "a"])
    book.save(path)
    with pytest.raises(InputError, match=r"several sheets .*\(Flowers, Flowers Copy\).*--sheet"):
        read_evidence(path, LARGER, Reading())
    assert len(read_evidence(path, LARGER, Reading(sheet="flowers copy"))) == 5


def test_inspect_takes_its_domain_and_its_dead_units_from_the_data(tmp_path):
    network_file(tmp_path / "n.json", shallow([(0, 1, 0), (-1.5, 1, 1)], (0, 1, 1)))
    (tmp_path / "d.csv").write_text("a,b,y\n1,0,2\n0,1,0\n0.5,0.5,0.5\n0,0,0\n")

    def facts(*flags):
        done = in_process("inspect", "n.json", "--data", "d.csv", "--json", *flags, cwd=tmp_path)
        return json.loads(done.stdout)

    found = facts()
    assert found["domain"] == [[-0.06, 1.06]] * 2 and found["dead_units"] == [[2]]
    assert found["data"] == {"rows": 4, "inputs": ["a", "b"], "target": "y", "rms_error": 0.5}
    assert facts("--domain", 1, 7, "--domain", 0, 2.5)["domain"] == [[1, 7], [0, 2.5]]
