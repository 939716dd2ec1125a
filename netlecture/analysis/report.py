"""The report that `netlecture inspect` prints."""

import math
import textwrap
from collections.abc import Sequence
from typing import Any

from netlecture.analysis.evidence import Evidence, left_out_clause, percentage
from netlecture.analysis.subject import Subject
from netlecture.notation import counted
from netmath import region_bound

_MOST_LISTED = 24


def inspection(subject: Subject) -> dict[str, Any]:
    """JSON data. An infinite end of a domain is None; inputs and units count from 1."""
    model, network = subject.model, subject.model.network
    report: dict[str, Any] = {
        "inputs": network.n_inputs,
        "outputs": network.n_outputs,
        "widths": list(network.widths),
        "activation": network.activation.name if network.widths else "identity",
        "parameters": model.parameters,
        "domain": [
            [end if math.isfinite(end) else None for end in ends] for ends in subject.domain
        ],
    }
    if network.widths and network.activation.negative_slope:
        report["negative_slope"] = network.activation.negative_slope
    if model.head:
        report["output_function"] = model.head
    if model.classes:
        report["classes"] = list(model.classes)
    if subject.is_slice:
        report["slice"] = {
            "vary": [i + 1 for i in subject.varied],
            "through": subject.through.tolist(),
        }
    if subject.has_regions:
        report["linear_regions"] = subject.n_linear_regions
        report["activation_regions"] = len(subject.cells)
        if len(subject.varied) == 1:
            report["joints"] = subject.function.joints.tolist()
    if not subject.is_smooth:
        report["region_bound"] = region_bound(subject.network.sizes)
        report["dead_units"] = [[unit + 1 for unit in layer] for layer in subject.dead_units]
    if points := subject.points:
        with subject.computing():
            report["at"], report["values"] = list(map(list, points)), model(points).tolist()
    if subject.evidence:
        with subject.computing():
            report["data"] = _data_report(subject.evidence)
    return {**report, "notes": list(subject.notes)}


def _data_report(evidence: Evidence) -> dict[str, Any]:
    report = {"rows": len(evidence), "inputs": evidence.input_names, "target": evidence.target_name}
    if evidence.left_out:
        report["left_out"] = evidence.left_out
    if not evidence.classes:
        return {**report, "rms_error": evidence.typical_error}
    accuracy = evidence.correct / len(evidence)
    return {
        **report,
        "classes": evidence.classes,
        "correct": evidence.correct,
        "accuracy": accuracy,
    }


def as_text(report: dict[str, Any]) -> str:
    sizes = [report["inputs"], *report["widths"], report["outputs"]]
    slope = f", slope {report['negative_slope']:g}" if "negative_slope" in report else ""
    rows = [
        (
            "Architecture",
            f"{'-'.join(map(str, sizes))} ({counted(len(sizes) - 2, 'hidden layer')})",
        ),
        ("Activation", report["activation"] + slope),
        ("Parameters", f"{report['parameters']:,}"),
        ("Domain", _box(report["domain"])),
        *_data_rows(report),
        *_region_rows(report),
        *(
            ("Output", f"at {_listed(point)}: {_listed(values)}")
            for point, values in zip(report.get("at", ()), report.get("values", ()), strict=True)
        ),
        *(("Note", note) for note in report["notes"]),
    ]
    return "\n".join(
        textwrap.fill(text, 110, initial_indent=f"{name:20}", subsequent_indent=" " * 20)
        for name, text in rows
    )


def _data_rows(report: dict[str, Any]) -> list[tuple[str, str]]:
    if not (data := report.get("data")):
        return [("Classes", ", ".join(report["classes"]))] if "classes" in report else []
    summary = counted(data["rows"], "row")
    if names := list(filter(None, data["inputs"])):
        summary += f": {data['target']} from {_joined(names, ', ')}"
    left_out = left_out_clause(data.get("left_out", 0))
    if "classes" not in data:
        score = f"root mean square error {data['rms_error']:.6g}"
        return [("Data", summary), ("Score", score + left_out)]
    score = f"{data['correct']:,} of {data['rows']:,} right ({percentage(data['accuracy'])})"
    return [("Data", summary), ("Classes", ", ".join(data["classes"])), ("Score", score + left_out)]


def _region_rows(report: dict[str, Any]) -> list[tuple[str, str]]:
    if "region_bound" not in report:
        return [("Regions", "none: the activation is smooth")]
    rows, where, bound = [], _box(report["domain"]), report["region_bound"]
    if cut := report.get("slice"):
        where = f"the slice {_box([report['domain'][n - 1] for n in cut['vary']])}"
        headings = report.get("data", {}).get("inputs") or [""] * report["inputs"]
        names = " and ".join(headings[n - 1] or f"x{n}" for n in cut["vary"])
        rows.append(("Slice", f"along {names}, through {_listed(cut['through'])}"))
    if "linear_regions" in report:
        rows.append(("Linear regions", f"{report['linear_regions']:,} on {where}"))
        rows.append(("Activation regions", f"{report['activation_regions']:,} on {where}"))
    else:
        rows.append(("Regions", "counted on a line or a plane; choose one, as in --vary 1,2"))
    size = f"{bound:,}" if bound < 10**24 else f"about 10^{math.log10(bound):.0f}"
    rows.append(("Theoretical maximum", f"{size}, an upper bound for any weights and any domain"))
    if "joints" in report:
        rows.append(("Joints", _listed(report["joints"]) or "none"))
    dead = [
        f"unit{'s' * (len(units) > 1)} {_listed(units)} of layer {k}"
        for k, units in enumerate(report["dead_units"], 1)
        if units
    ]
    proviso = "" if "linear_regions" in report else " (by interval bounds, which can miss some)"
    proviso = " (on the data)" if "data" in report else proviso
    return [*rows, ("Dead units", ("; ".join(dead) or "none") + proviso)]


def _box(domain: list[list[float | None]]) -> str:
    if domain == [[None, None]]:
        return "the whole line"
    sides = [_side(*ends) for ends in domain]
    if len(sides) > 2 and len(set(sides)) == 1:
        return f"{sides[0]} for each input"
    return _joined(sides, " x ")


def _joined(texts: list[str], separator: str) -> str:
    return separator.join([*texts[:_MOST_LISTED], "..."] if len(texts) > _MOST_LISTED else texts)


def _side(low: float | None, high: float | None) -> str:
    start = "(-inf" if low is None else f"[{low:.12g}"
    return f"{start}, {'inf)' if high is None else f'{high:.12g}]'}"


def _listed(values: Sequence[float], separator: str = ", ") -> str:
    rest = f" and {len(values) - _MOST_LISTED:,} more" if len(values) > _MOST_LISTED else ""
    shown = values[:_MOST_LISTED]
    apart = (d for d in range(6, 17) if len({f"{v:z.{d}g}" for v in shown}) == len(set(shown)))
    digits = next(apart, 17)
    return separator.join(f"{value:z.{digits}g}" for value in shown) + rest
