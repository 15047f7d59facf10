"""Gives each error the name of the field that it belongs beside."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from ..errors import InputError

UNEXPECTED = "Something went wrong inside statsheets. The window where you started it has the details."


class FieldError(InputError):
    """`faults` holds each field's name and message. A question's fault also names its `part`."""

    def __init__(self, faults: Iterable[dict[str, str]]) -> None:
        self.faults = list(faults)
        super().__init__(" ".join(fault["message"] for fault in self.faults))


def at_field(field: str, message: str) -> FieldError:
    return FieldError([{"field": field, "message": message}])


@contextmanager
def beside(field: str) -> Iterator[None]:
    """Bad input in this block belongs to that field, unless it has one already."""
    try:
        yield
    except FieldError:
        raise
    except InputError as error:
        raise at_field(field, str(error)) from None


def faults_of(error: InputError) -> list[dict[str, str]]:
    return error.faults if isinstance(error, FieldError) else [{"field": "", "message": str(error)}]
