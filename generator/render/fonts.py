"""Finds fonts for a text. Typst would print a box, with no warning, for a character that it lacks."""

import re
import unicodedata
from functools import cache

import typst

from ..errors import InputError

_ALWAYS_THERE = frozenset("\u00a0\u200b\u2067\u2069×−≈≤≥Σ²·’“”–—…éŷ")
_SCRIPTS = {
    "CJK": "Chinese, Japanese or Korean",
    "HIRAGANA": "Japanese",
    "KATAKANA": "Japanese",
    "HANGUL": "Korean",
}
_STRING = r'"(?:[^"\\\n]|\\.)*"'


@cache
def _fonts(system: bool) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=system)


def fonts_for(source: str) -> typst.Fonts:
    """The fonts built into Typst if they will do, because looking through the system's is slow."""
    characters = sorted(one for one in set(source) - _ALWAYS_THERE if not one.isascii())
    # Letters first: they name a script better than its accents do.
    characters.sort(key=lambda one: not one.isalpha())
    if not characters or not _first_missing(characters, _fonts(False)):
        return _fonts(False)
    if missing := _first_missing(characters, _fonts(True)):
        raise InputError(_advice(missing, source))
    return _fonts(True)


def _first_missing(characters: list[str], fonts: typst.Fonts) -> str | None:
    """PDF/A forbids those boxes, so a trial page in it shows which line has one."""
    trial = "\n".join(f'#"{character}"\\' for character in characters)
    try:
        typst.compile(trial.encode(), font_paths=fonts, pdf_standards=["a-2b"], pdf_tags=False, timestamp=0)
    except typst.TypstError as error:
        lines = re.findall(r"could not be displayed.*\n.*\.typ:(\d+):", error.diagnostic)
        return characters[min(map(int, lines)) - 1] if lines else None
    return None


def _advice(character: str, source: str) -> str:
    line = next(line for line in source.split("\n") if character in line)
    text = next((string for string in re.findall(_STRING, line) if character in string), line)
    at = text.rindex(character)
    # A chart's labels lie between the tags of its SVG.
    text = text[max(at - 40, text.rfind(">", 0, at) + 1) : at + 40].partition("</")[0].strip('"\u2067\u2069')
    name = unicodedata.name(character, "UNNAMED")
    word = re.split("[ -]", name)[0]
    if word in _SCRIPTS:
        script, font = _SCRIPTS[word], "Noto Sans CJK"
    elif character.isalpha():
        script, font = word.title(), f"Noto Sans {word.title()}"
    else:
        script, font = "symbol", "Noto Emoji or Noto Sans Symbols"
    return (
        f"No font on this computer can print '{text}': it has the {script} character U+{ord(character):04X}. "
        f"Install a font that has it, such as {font} from fonts.google.com/noto, or change the text."
    )
