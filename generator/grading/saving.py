"""Puts a run's files in their folder, in place of the last run's and of nothing else."""

import hashlib
from collections.abc import Mapping
from itertools import count
from pathlib import Path

from ..errors import InputError
from ..files.folder import replace_folder, restore, update_folder

_WRITTEN = ".statsheets-grades"  # the digest of each file that we wrote, to tell them from a person's


def check_folder(folder: Path, build: Path) -> None:
    restore(folder)
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. Give --out a folder.")
    if folder.resolve().is_relative_to((build / "worksheets").resolve()):
        raise InputError(
            "Scores and answers do not belong in worksheets/, which is handed out. Choose another --out."
        )


def save(folder: Path, files: Mapping[str, bytes]) -> list[str]:
    """Returns notes. A file that a person has made or changed is kept, under a new name if need be."""
    try:
        return _save(folder, files)
    except OSError as error:
        raise InputError(f"Cannot write to {folder}: {error.strerror}. Choose another --out.") from None


def _save(folder: Path, files: Mapping[str, bytes]) -> list[str]:
    ours = _ours(folder)
    kept = {
        name: _free_name(folder, name)
        for name, content in files.items()
        if name not in ours and (folder / name).is_file() and (folder / name).read_bytes() != content
    }
    entries = [_entry(name, content) for name, content in files.items()]
    record = {_WRITTEN: "\n".join(entries).encode()}
    if _holds_only(folder, {*ours, _WRITTEN}):
        replace_folder(folder, {**files, **record}, {*ours, _WRITTEN})
        return []
    # A folder with other things in it stays where it is, so its files are replaced one by one.
    copies = {other: (folder / name).read_bytes() for name, other in kept.items()}
    update_folder(folder, {_WRITTEN: "\n".join([*ours.values(), *entries]).encode(), **copies, **files})
    for name in ours.keys() - files.keys():
        (folder / name).unlink()
    update_folder(folder, record)
    return [
        f"{name} was not written by grading, or was changed since. It is kept as {other}."
        for name, other in kept.items()
    ]


def _ours(folder: Path) -> dict[str, str]:
    """The entry of each file that is still as we wrote it."""
    record = folder / _WRITTEN
    found = {}
    for entry in record.read_text("utf-8", "replace").splitlines() if record.is_file() else ():
        name = entry.partition(" ")[2]
        path = folder / name
        inside = name.isprintable() and path.resolve().is_relative_to(folder.resolve())
        if inside and path.is_file() and _entry(name, path.read_bytes()) == entry:
            found[name] = entry
    return found


def _entry(name: str, content: bytes) -> str:
    return f"{hashlib.sha256(content).hexdigest()} {name}"


def _holds_only(folder: Path, names: set[str]) -> bool:
    if not (folder / _WRITTEN).is_file() or Path.cwd().is_relative_to(folder.resolve()):
        return False
    return all(path.is_dir() or path.relative_to(folder).as_posix() in names for path in folder.rglob("*"))


def _free_name(folder: Path, name: str) -> str:
    path = Path(name)
    others = (path.with_stem(f"{path.stem}-edited{f'-{number}' * (number > 1)}") for number in count(1))
    return next(other.as_posix() for other in others if not (folder / other).exists())
