"""slides/ID.tex: one Beamer frame, with an overlay and a note for each step."""

import re
import unicodedata

from pylatexenc.latexencode import (
    RULE_REGEX,
    UnicodeToLatexConversionRule,
    UnicodeToLatexEncoder,
)

from netlecture.core.manifest import Video

_RAISED_AND_LOWERED = [
    (re.compile("[₀-₉]+"), lambda match: rf"\textsubscript{{{_plain(match[0])}}}"),
    (re.compile("[⁰¹²³⁴-⁹⁻]+"), lambda match: rf"\textsuperscript{{{_plain(match[0])}}}"),
    (re.compile("′"), lambda match: r"\ensuremath{{}^\prime}"),
]
_ENCODER = UnicodeToLatexEncoder(
    conversion_rules=[UnicodeToLatexConversionRule(RULE_REGEX, _RAISED_AND_LOWERED), "defaults"],
    replacement_latex_protection="braces-all",
    unknown_char_warning=False,
)


def beamer_frame(video: Video, background: str) -> str:
    """The pictures are found beside the file, wherever it is input from."""
    lines = [
        r"\begingroup",
        r"\edef\lessonfolder{\ifx\CurrentFilePath\empty\else\CurrentFilePath/\fi "
        + f"{latex_path(video.id)}}}",
        rf"\definecolor{{lessonbackground}}{{HTML}}{{{background[1:]}}}",
        r"\setbeamercolor{background canvas}{bg=lessonbackground}",
        r"\setbeamertemplate{navigation symbols}{}",
        r"\begin{frame}[plain]",
    ]
    size = r"width=\paperwidth,height=0.98\paperheight,keepaspectratio"
    for number, step in enumerate(video.timeline.steps, 1):
        overlay = f"<{number}|handout:{number}>"
        picture = rf"\includegraphics[{size}]{{\lessonfolder/{number:02}.jpg}}"
        lines.append(rf"  \only{overlay}{{\centerline{{{picture}}}}}%")
        lines.append(rf"  \note{overlay}{{{_ENCODER.unicode_to_latex(step.text)}}}%")
    return "\n".join([*lines, r"\end{frame}", r"\endgroup", ""])


def latex_path(path: str) -> str:
    """Expands to the path, even if that has characters which TeX would act on."""
    return re.sub(
        r"[#%{}\\~$&^]",
        lambda match: rf"\csname char_generate:nn\endcsname{{{ord(match[0])}}}{{12}}",
        path,
    )


def _plain(digits: str) -> str:
    return unicodedata.normalize("NFKC", digits).replace("−", r"\ensuremath{-}")
