"""The folder of a graded quiz. It holds a secret, so it and an output folder stay apart."""

import os
import secrets
from pathlib import Path
from tempfile import NamedTemporaryFile

import msgspec

from netlecture.core.manifest import read_manifest
from netlecture.errors import InputError
from netlecture.pipeline.dependencies import digest

SEED_FILE = "quiz-seed.json"


class _Record(msgspec.Struct, frozen=True):
    seed: str
    written: dict[str, str] = {}
    """The digest of each file as it was last written."""


def refuse_quiz_in(out: Path) -> None:
    """Raises if a folder that is meant for publishing is a quiz's folder, or holds one."""
    for folder, _, files in os.walk(out):
        if SEED_FILE in files:
            raise InputError(
                f"{folder} holds a graded quiz, which would be published with {out}; "
                "choose another --out"
            )


class QuizFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._refuse_output_folder()
        self._record = self._read_record()

    @property
    def seed(self) -> str:
        return self._record.seed

    def install(self, staging: Path) -> list[str]:
        """Copies these files in, or none if one would replace someone's own. Returns the names."""
        digests = {file.name: digest(file) for file in sorted(staging.iterdir())}
        for name, new in digests.items():
            file = self.path / name
            if os.path.lexists(file) and digest(file) not in (new, self._record.written.get(name)):
                raise InputError(
                    f"{file} was edited, or is not from this quiz; move it, or choose another --out"
                )
        self.path.mkdir(parents=True, exist_ok=True)
        self._hide_from_git([SEED_FILE, *digests])
        # The seed is saved first, so that no file is ever without it.
        self._write(SEED_FILE, msgspec.json.encode(self._record))
        for name in digests:
            self._write(name, (staging / name).read_bytes())
        self._write(SEED_FILE, msgspec.json.encode(_Record(self.seed, digests)))
        return list(digests)

    def _refuse_output_folder(self) -> None:
        """A link may lead into an output folder, or out of one."""
        for path in (Path(os.path.normpath(self.path.absolute())), self.path.resolve()):
            for folder in (path, *path.parents):
                if (folder / ".build/videos").is_dir() or read_manifest(folder / "manifest.json"):
                    raise InputError(
                        f"{self.path} is within the output folder {folder}, which is for "
                        "publishing; choose an --out outside it"
                    )

    def _read_record(self) -> _Record:
        path = self.path / SEED_FILE
        try:
            return msgspec.json.decode(path.read_bytes(), type=_Record)
        except FileNotFoundError:
            return _Record(secrets.token_hex(16))
        except msgspec.DecodeError:
            raise InputError(
                f"{path} is damaged; restore it, or choose another --out for a new quiz"
            ) from None

    def _hide_from_git(self, names: list[str]) -> None:
        """A folder that was in use before keeps its other files in git."""
        path = self.path / ".gitignore"
        present = path.read_bytes().splitlines() if path.exists() else []
        wanted = [f"/{name}" for name in names] if any(self.path.iterdir()) else ["*"]
        missing = [line for line in wanted if line.encode() not in present]
        if missing and b"*" not in present:
            with path.open("a", encoding="utf-8") as file:
                print("\n# The graded quiz is secret.", *missing, sep="\n", file=file)

    def _write(self, name: str, content: bytes) -> None:
        """At once, and for its owner's eyes only."""
        with NamedTemporaryFile(dir=self.path, prefix=".netlecture-", delete=False) as file:
            file.write(content)
        Path(file.name).replace(self.path / name)
