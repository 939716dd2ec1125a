"""Where sentences end.

Sentence libraries take the variable in "Call it h. It is on." for an initial, and go on.
"""

import re

_NEVER_LAST = r"(?:Figs?|Eqs?|Sec|Ch|Thm|Def|Dr|Prof|Mrs?|Ms|vs|cf|approx|resp|[^\W\d]\.[^\W\d])\."
_SOMETIMES_LAST = r"(?:et al|etc|No|pp|figs?|eqs?)\."
_BREAK = re.compile(
    rf"\b{_NEVER_LAST} |\b{_SOMETIMES_LAST} (?![A-Z])|(?:\d|\b[a-zA-Z]|\))! (?![A-Z])"
    r"""|(?P<end>[.?!]["”’)]?) """
)


def sentences(text: str) -> list[str]:
    marked = _BREAK.sub(lambda m: f"{m['end']}\n" if m["end"] else m[0], " ".join(text.split()))
    return [sentence for sentence in marked.split("\n") if sentence]
