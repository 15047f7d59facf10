"""Saves a job's files among a person's own, which it tells apart by a record of what it wrote."""

import hashlib
from collections.abc import Mapping
from itertools import count, islice
from pathlib import Path

from ..errors import InputError
from .folder import replace_folder, restore, update_folder

_MOST_CARRIED = 100  # a folder with more of a person's files than this is theirs, and stays in place


def check_folder(folder: Path) -> None:
    restore(folder)
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. Give --out a folder.")


def save(folder: Path, files: Mapping[str, bytes], record: str, replacing: bool) -> list[str]:
    """Writes the files and returns notes. `replacing` also removes those of the last run.

    A file that a person has made or changed is kept, under a new name if need be.
    """
    try:
        ours = _ours(folder, record)
        kept = {
            name: _free_name(folder, name)
            for name, content in files.items()
            if name not in ours and (folder / name).is_file() and (folder / name).read_bytes() != content
        }
        new = {other: (folder / name).read_bytes() for name, other in kept.items()} | dict(files)
        entries = [_entry(name, content) for name, content in files.items()]
        if replacing and _can_swap(folder, record, len(ours)):
            replace_folder(folder, new | {record: "\n".join(entries).encode()}, {*ours, *files, record})
        else:
            # While files change one by one, the record knows both the old and the new as ours.
            update_folder(folder, {record: "\n".join([*ours.values(), *entries]).encode()} | new)
            for name in ours.keys() - files.keys():
                if replacing:
                    (folder / name).unlink()
                else:
                    entries.append(ours[name])
            if ours:
                update_folder(folder, {record: "\n".join(entries).encode()})
    except OSError as error:
        raise InputError(f"Cannot write to {folder}: {error.strerror}. Choose another --out.") from None
    return [f"{name} held your own work, so it is kept as {other}." for name, other in kept.items()]


def _ours(folder: Path, record: str) -> dict[str, str]:
    """The entry of each file that is still as we wrote it."""
    found = {}
    for entry in (
        (folder / record).read_text("utf-8", "replace").splitlines() if (folder / record).is_file() else ()
    ):
        name = entry.partition(" ")[2]
        path = folder / name
        inside = name.isprintable() and path.resolve().is_relative_to(folder.resolve())
        if inside and path.is_file() and _entry(name, path.read_bytes()) == entry:
            found[name] = entry
    return found


def _entry(name: str, content: bytes) -> str:
    return f"{hashlib.sha256(content).hexdigest()} {name}"


def _can_swap(folder: Path, record: str, our_count: int) -> bool:
    if not (folder / record).is_file() or Path.cwd().is_relative_to(folder.resolve()):
        return False
    return not any(islice(folder.rglob("*"), our_count + _MOST_CARRIED, None))


def _free_name(folder: Path, name: str) -> str:
    path = Path(name)
    others = (path.with_stem(f"{path.stem}-edited{f'-{number}' * (number > 1)}") for number in count(1))
    return next(other.as_posix() for other in others if not (folder / other).exists())
