"""Single values of a course file."""

import re
from pathlib import Path

from netlecture.errors import InputError


def typed_line(value: object) -> str:
    if not isinstance(value, str):
        raise InputError(f"must be text in quotes, not {value!r}")
    return " ".join(re.sub(r"[\x00-\x1f]", " ", value).split())


def typed_path(value: object) -> Path:
    return Path(typed_line(value).replace("\\", "/")).expanduser()
