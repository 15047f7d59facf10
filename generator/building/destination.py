"""A build's folder: what it holds already, and how new files may take their place."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from ..assignment import store
from ..assignment.model import Assignment
from ..errors import InputError
from ..files.folder import replace_folder, restore, update_folder
from ..spec.model import Spec

# Settings that change how papers look and nothing that they ask.
LAYOUT = frozenset({"paper", "large_print", "two_sided", "practice_url", "formula_sheet"})
_WRITTEN = "answer_keys/.written.json"  # each file's digest, to tell ours from those that a person changed


class Destination:
    def __init__(self, folder: Path, force: bool) -> None:
        restore(folder)
        self.folder, self._force = folder, force
        self._is_build = (folder / store.FILE).is_file()
        self._replacing = False
        if folder.exists() and not folder.is_dir():
            raise InputError(f"{folder} is a file. Give --out a folder.")
        taken = [name for name in ("worksheets", "answer_keys", "quizzes") if (folder / name).exists()]
        if taken and not (force or self._is_build):
            raise InputError(f"{folder} already has {taken[0]}/. Choose another --out, or add --force.")

    def earlier(self, spec: Spec, seed: str) -> Assignment | None:
        """The folder's assignment, if it is this one."""
        if not self._is_build:
            return None
        with suppress(InputError):
            found = store.open_assignment(self.folder)
            if found.seed == seed and found.spec.model_dump(exclude=set(LAYOUT)) == spec.model_dump(
                exclude=set(LAYOUT)
            ):
                return found
        self.allow_replacing("holds a different assignment")
        return None

    def allow_replacing(self, because: str) -> None:
        if not self._force:
            raise InputError(
                f"{self.folder} {because}. Choose another --out, or add --force to replace it. "
                f"To add formats, versions or students to it, run: statsheets build {self.folder} ..."
            )
        self._replacing = True

    def write(self, files: dict[str, bytes]) -> list[str]:
        """Writes the files, and returns notes. A file that a person has changed is kept under a new name."""
        written: dict[str, str] = {}
        with suppress(OSError, ValueError, TypeError):
            written = dict(json.loads((self.folder / _WRITTEN).read_bytes()))
        kept, notes = {}, []
        for name, content in files.items():
            path = self.folder / name
            if (
                name != store.FILE
                and path.is_file()
                and (old := path.read_bytes()) != content
                and _digest(old) != written.get(name)
            ):
                other = self._free_name(name)
                kept[other] = old
                notes.append(f"Your changes to {name} are kept in {other}.")
        digests = {name: _digest(content) for name, content in files.items()}
        if self._replacing:
            ours = {name for name, digest in written.items() if self._holds(name, digest)}
            replace_folder(
                self.folder,
                kept | files | {_WRITTEN: json.dumps(digests).encode()},
                {*ours, *files, _WRITTEN},
            )
        else:
            update_folder(self.folder, kept | files | {_WRITTEN: json.dumps(written | digests).encode()})
        return notes

    def _holds(self, name: str, digest: str) -> bool:
        path = self.folder / name
        return path.is_file() and _digest(path.read_bytes()) == digest

    def _free_name(self, name: str) -> str:
        path = Path(name)
        names = (
            path.with_stem(f"{path.stem}-edited{f'-{count}' if count > 1 else ''}")
            for count in range(1, 10**6)
        )
        return next(other.as_posix() for other in names if not (self.folder / other).exists())


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
