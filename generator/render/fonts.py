"""Finds fonts for a text. Typst would print a box, with no warning, for a character that it lacks."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

import typst

from ..errors import InputError
from .maths_typst import quoted

_ALWAYS_THERE = frozenset("\u00a0\u200b\u2067\u2069×−≈≤≥Σ²·’“”–—…éŷ")
_SCRIPTS = {
    "CJK": "Chinese, Japanese or Korean",
    "HIRAGANA": "Japanese",
    "KATAKANA": "Japanese",
    "HANGUL": "Korean",
}
# The built-in maths font has these scripts' letters but cannot join them, so it must not be the fallback.
_JOINING = ("ARABIC", "DEVANAGARI")
_FONTS_THAT_JOIN = (
    "Times New Roman",
    "Nirmala UI",
    "Geeza Pro",
    "FreeSerif",
    "DejaVu Sans",
    "DejaVu Sans Mono",
)
_STRING = r'"(?:[^"\\\n]|\\.)*"'


@cache
def _fonts(system: bool) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=system)


def fonts_for(source: str) -> tuple[typst.Fonts, list[str]]:
    """The fonts to load, and families that the text should try before Typst picks its own.

    Typst's built-in fonts serve if they can, because looking through the system's is slow.
    """
    characters = sorted(one for one in set(source) - _ALWAYS_THERE if not one.isascii())
    # Letters first: they name a script better than its accents do.
    characters.sort(key=lambda one: not one.isalpha())
    joining = [one for one in characters if _script(one) in _JOINING]
    if not joining and not _first_missing(characters, _fonts(False)):
        return _fonts(False), []
    fonts = _fonts(True)
    installed = fonts.families()
    families = [name for name in installed if any(script in name.upper() for script in _JOINING)]
    families = [*families, *(name for name in _FONTS_THAT_JOIN if name in installed)] if joining else []
    if missing := _first_missing(joining, fonts, families) or _first_missing(characters, fonts):
        raise InputError(_advice(missing, source))
    return fonts, families


def _script(character: str) -> str:
    return re.split("[ -]", unicodedata.name(character, ""))[0]


def _first_missing(characters: list[str], fonts: typst.Fonts, only: Sequence[str] = ()) -> str | None:
    """PDF/A forbids those boxes, so a trial page in it shows which line has one."""
    if not characters:
        return None
    setup = f"#set text(fallback:false,font:({','.join(map(quoted, only))},));" if only else ""
    trial = setup + "\n".join(f'#"{character}"\\' for character in characters)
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
    word = _script(character)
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
