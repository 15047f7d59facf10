"""Writes files so that an interruption leaves nothing half-written and damages nothing earlier."""

import os
import re
import shutil
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from ..errors import InputError


def file_stem(name: str, code: str) -> str:
    """A file's name for a person and their version, of letters and digits only."""
    return "-".join([*re.findall(r"\w+", name[:40]), code])


def write_file(path: Path, content: bytes) -> None:
    update_folder(path.parent, {path.name: content})


def update_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Creates the folder whole, or replaces its files one by one, each whole. Other files stay."""
    folder = folder.resolve()
    exists = folder.is_dir()
    with _staged(folder, files, within=folder if exists else folder.parent) as stage:
        if not exists:
            stage.rename(folder)
        else:
            for name in files:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (stage / name).replace(folder / name)


def replace_folder(folder: Path, files: Mapping[str, bytes], ours: Collection[str]) -> None:
    """Swaps the folder for a new one. Entries of the old one that are not named in `ours` are kept."""
    folder = folder.resolve()
    if not folder.is_dir():
        update_folder(folder, files)
        return
    dropped = {folder / name for name in ours}
    with _staged(folder, files, within=folder.parent) as stage:
        shutil.copytree(
            folder, stage, symlinks=True, dirs_exist_ok=True,
            ignore=lambda at, names: [name for name in names if Path(at, name) in dropped],
        )  # fmt: skip
        previous = _previous(folder)
        shutil.rmtree(previous, ignore_errors=True)
        folder.rename(previous)
        try:
            stage.rename(folder)
        finally:
            restore(folder)
        shutil.rmtree(previous, ignore_errors=True)


def restore(folder: Path) -> None:
    """Puts back a folder that was stopped between the two renames of a swap."""
    folder = folder.resolve()
    if folder.name and not folder.exists() and _previous(folder).is_dir():
        _previous(folder).rename(folder)


def _previous(folder: Path) -> Path:
    return folder.with_name(f"{folder.name}.previous-statsheets")


@contextmanager
def _staged(folder: Path, files: Mapping[str, bytes], within: Path) -> Iterator[Path]:
    """A hidden folder that holds the files, on the same disk so that renaming is atomic."""
    # Not from tempfile: its folders are private, and on Windows files stay so after they are moved out.
    stage = within / f".statsheets-{os.urandom(6).hex()}"
    try:
        stage.mkdir(parents=True)
        for name, content in files.items():
            (stage / name).parent.mkdir(parents=True, exist_ok=True)
            (stage / name).write_bytes(content)
        yield stage
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno else str(error)
        raise InputError(
            f"Cannot write to {folder}: {reason}. Close any of its files that are open, "
            "or choose another place."
        ) from None
    finally:
        shutil.rmtree(stage, ignore_errors=True)
