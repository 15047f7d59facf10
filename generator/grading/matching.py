"""Whose row it is, and which version it answers."""

from collections.abc import Sequence
from dataclasses import replace

from ..assignment import codes
from ..assignment.model import Assignment, Version
from ..files.roster import Student
from .fitting import Keys, Values, is_clear
from .identity import aliases
from .submissions import Submission, listed, quoted


class Matcher:
    def __init__(self, assignment: Assignment, submissions: Sequence[Submission]) -> None:
        self._versions = assignment.by_code
        self._only = assignment.versions[0] if len(assignment.versions) == 1 else None
        self._by_alias: dict[str, list[Version]] = {}
        self._by_end: dict[str, list[str]] = {}
        for version in assignment.versions:
            for alias in aliases(version.student) if version.student else ():
                self._by_alias.setdefault(alias, []).append(version)
            for end in _ends(version.code):
                self._by_end.setdefault(end, []).append(version.code)
        self._candidates = {one.line: self._called(one) for one in submissions}
        self._named = {line: next(iter(found), None) for line, found in self._candidates.items()}
        self._has_codes = any(one.code for one in submissions)
        answered = (self._named[one.line] for one in submissions if not one.is_untouched)
        self._spoken_for = {version.code for version in answered if version}

    def _called(self, submission: Submission) -> list[Version]:
        """Whom on the roster the row's ID, email address or name could mean, the likeliest first."""
        typed = self._typed(submission)
        found: dict[str, Version] = {}
        for alias in aliases(submission.student):
            sharing = self._by_alias.get(alias, [])
            # Namesakes are told apart by the code, unless an ID has done so already.
            found |= {one.code: one for one in sharing if len(sharing) == 1 or (one is typed and not found)}
        return sorted(found.values(), key=lambda version: version is not typed)

    def _typed(self, submission: Submission) -> Version | None:
        return self._versions.get(codes.normalized(submission.code))

    def certain(self, submission: Submission) -> Version | None:
        """The version, where nothing in the row casts doubt on it."""
        typed, named = self._typed(submission), self._named[submission.line]
        if submission.drawn:
            return self._versions[next(iter(submission.drawn.values()))]
        if not submission.code:
            return self._only or (None if self._has_codes else named)
        return typed if named is None or named is typed else None

    def likeliest(self, submission: Submission, keys: Keys, values: Values) -> tuple[Version | None, str]:
        """The version of a row whose code is unknown or another student's, and how it was chosen."""
        typed, named = self._typed(submission), self._named[submission.line]
        code = codes.normalized(submission.code)
        # One slip leaves a code's first two characters or its last two as they were.
        alike = sorted({one for end in _ends(code) for one in self._by_end.get(end, ())})
        near = [typed.code] if typed else codes.near(code, alike) if code else []
        expected = named or self._only
        reasons = dict.fromkeys(keys.proposed(values), "which the answers fit")
        reasons |= dict.fromkeys(near, "as typed" if typed else "which is one slip away")
        if expected:
            reasons[expected.code] = "which the roster gives this student" if named else "the only one"
        tallies = {one: keys.tally(one, submission.answers) for one in reasons}
        likely = [*([expected.code] if expected else []), *near]
        chosen = _best(likely, tallies, has_default=bool(expected))
        if typed and typed.student:
            opening = f"The code {typed.code} belongs to {typed.student.name}."
        else:
            opening = f"There is no version {quoted(submission.code)}." if code else "The row has no code."
        if chosen is None:
            perhaps = f" It may be {listed(near)}." if near else ""
            return None, f"{opening}{perhaps} Copy the code from the student's paper, and grade again."
        right, given = tallies[chosen]
        evidence = f" On it, {right} of {given} numbers are right." if given else ""
        return self._versions[chosen], f"{opening} Graded as {chosen}, {reasons[chosen]}.{evidence}"

    def student(self, submission: Submission, version: Version | None) -> tuple[Student, str]:
        """Who gets the score, and any doubt about that."""
        typed = submission.student
        if (named := self._named[submission.line]) and named.student:
            fields = (*named.student.fields, *typed.fields)
            others = [one.student.name for one in self._candidates[submission.line][1:] if one.student]
            doubt = f"The row's name, ID or email address also points to {listed(others)}." if others else ""
            return replace(named.student, fields=fields), doubt
        if not self._by_alias:
            return typed, "" if typed.name else "The row has no name, so it is in no gradebook."
        owner = version.student if version else None
        if version and owner and not (typed.name and version.code in self._spoken_for):
            doubt = f"{quoted(typed.name)} is not on the roster. The score goes to the owner of the code."
            return owner, doubt if typed.name else ""
        whose = f", and the code belongs to {owner.name}, who has another row" if owner else ""
        return typed, f"{quoted(typed.name)} is not on the roster{whose}." if typed.name else ""


def _best(likely: Sequence[str], tallies: dict[str, tuple[int, int]], has_default: bool) -> str | None:
    """The likely version with most right, unless the answers clearly fit another or cannot decide."""
    ranked = sorted(dict.fromkeys(likely), key=lambda code: -tallies[code][0])
    others = sorted(tallies.keys() - set(likely), key=lambda code: (-tallies[code][0], code))
    # A student on the roster whose answers fit a stranger's paper is graded on their own, and reported.
    if others and not has_default:
        right, given = tallies[others[0]]
        rival = max((tallies[code][0] for code in ranked), default=0)
        if is_clear(right, rival, given) and not any(tallies[code][0] == right for code in others[1:]):
            return others[0]
    tied = len(ranked) > 1 and tallies[ranked[0]][0] == tallies[ranked[1]][0]
    return ranked[0] if ranked and (has_default or not tied) else None


def _ends(code: str) -> tuple[str, str]:
    return f"{code[:2]}-", f"-{code[-2:]}"
