"""Single values of a course file."""

import re
from pathlib import Path

from netlecture.errors import InputError


def typed_line(value: object) -> str:
    if not isinstance(value, str):
        raise InputError(f"must be text in quotes, not {value!r}")
    return " ".join(re.sub(r"[\x00-\x1f]", " ", value).split())


def typed_path(value: object) -> Path:
    if isinstance(value, str) and re.search(r"[\x00-\x1f]", value.strip()):
        raise InputError(f"in {value!r}, a backslash starts an escape; write / in a path")
    return Path(typed_line(value).replace("\\", "/")).expanduser()
