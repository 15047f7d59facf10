"""The one error that users see."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(Exception):
    """Bad input. The message says where the fault is and how to mend it."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence naming the known word nearest to a misspelt one, or else the choices."""
    choices = list(known)
    if near := get_close_matches(word.lower(), choices, n=1):
        return f"Did you mean '{near[0]}'?"
    return f"Choose from: {', '.join(choices)}."
