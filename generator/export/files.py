"""The names of an export that is split."""

from collections.abc import Sequence


def numbered(name: str, contents: Sequence[bytes]) -> dict[str, bytes]:
    """canvas.zip, canvas-2.zip, ..."""
    return {
        name.replace(".", f"-{number}.") if number > 1 else name: content
        for number, content in enumerate(contents, 1)
    }
