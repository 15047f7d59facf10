"""The texts to list where a system compares a typed answer as text, the likeliest first."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import chain, islice

from ..mark.entries import Entry, read_entry
from ..numbers.rounding import ends_within, fixed, plain, typeset
from ..numbers.typed import read_number
from .answers import Answers, decimal, runs

_CALCULATOR_PLACES = 10
_SIMPLE_DENOMINATOR = 1000


def spellings(answers: Answers, exact: Fraction, asked: int, most: int) -> tuple[list[str], bool]:
    """At most that many right answers, and whether they include every value with the asked decimals.

    `asked` exceeds the blank's own decimals where one instruction covers a whole table.
    """
    places = answers.blank.places
    key = decimal(answers.key, places)
    own = _values(answers, places, most)
    finer = _values(answers, asked, most) if asked > places else []
    values = list(dict.fromkeys([key, *own, *finer]))
    longer = [text for text in _longer(exact, places) if _is_right(answers, text)]
    usual = [text for value in values for text in (_with_places(value, asked), value)]
    keys = [*_padded(key, asked + 1), *longer]
    every = [text for value in values for text in _padded(value, asked)]
    ordered = chain(
        [key, *keys],
        usual,
        _variants(keys, answers.percent),
        every,
        _variants(every, answers.percent),
    )
    listed = list(islice(_distinct(ordered), most))
    return listed, set(usual) <= set(listed)


def letter_spellings(letter: str) -> list[str]:
    return [letter, f"{letter}.", f"{letter})", f"({letter})"]


def _values(answers: Answers, places: int, most: int) -> list[str]:
    """Each span's ends come first, since rounding by hand leads there; then what lies nearest the key."""
    spans, key = answers.bands[0].spans, answers.key * 10 ** (places - answers.blank.places)
    ends = {end for span in spans for run in runs([span], places) for end in (run.first, run.last)}
    nearest = {
        units
        for run in runs(spans, places)
        for start in [min(max(key, run.first), run.last)]
        for units in range(max(run.first, start - most), min(run.last, start + most) + 1)
    }
    ordered = sorted(ends | nearest, key=lambda units: (units not in ends, abs(units - key), units))
    return [decimal(units, places) for units in ordered[: most + 1]]


def _longer(exact: Fraction, places: int) -> Iterator[str]:
    for count in range(places + 1, max(_CALCULATOR_PLACES, places + 4) + 1):
        yield fixed(exact, count)
        if ends_within(exact, count):
            break
    yield plain(exact, _CALCULATOR_PLACES)
    if 1 < exact.denominator <= _SIMPLE_DENOMINATOR:
        yield str(exact)


def _is_right(answers: Answers, text: str) -> bool:
    entry = read_entry(text, answers.blank.places, answers.percent)
    return isinstance(entry, Entry) and answers.bands[0].holds(entry)


def _with_places(value: str, places: int) -> str:
    whole, _, decimals = value.partition(".")
    return f"{whole}.{decimals.ljust(places, '0')}" if places or decimals else whole


def _padded(value: str, places: int) -> list[str]:
    """0.5, 0.50 and so on, up to that many decimals."""
    return [_with_places(value, count) for count in range(len(value.partition(".")[2]), places + 1)]


def _variants(texts: list[str], percent: bool) -> Iterator[str]:
    """Other ways to write the same numbers, the commonest ways first."""
    short = [text.replace("0.", ".", 1) for text in texts if text.lstrip("-").startswith("0.")]
    yield from short
    if percent:
        yield from (f"{plain(Fraction(text) * 100)}%" for text in texts if "/" not in text)
    commas = [*(text.replace(".", ",") for text in texts if "." in text), *_grouped(texts)]
    # 1,375 has two readings, and the marker accepts neither.
    commas = [text for text in commas if len(read_number(text)) == 1]
    yield from commas
    for text in (*texts, *short, *commas):
        yield typeset(text) if text.startswith("-") else f"+{text}"


def _grouped(texts: list[str]) -> Iterator[str]:
    for text in texts:
        whole, point, decimals = text.partition(".")
        if "/" not in text and abs(int(whole)) >= 1000:
            yield f"{int(whole):,}{point}{decimals}"


def _distinct(items: Iterable[str]) -> Iterator[str]:
    seen = set()
    for item in items:
        if item not in seen:
            seen.add(item)
            yield item
