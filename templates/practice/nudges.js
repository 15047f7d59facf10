// The page cannot rework a step from a student's own wrong value, so it points to that value instead.

const needsMending = (result) => ["wrong", "imprecise"].includes(result?.verdict);

// A sentence about the first faulty answer behind this blank, or "". A right answer clears all behind it.
function nudge(attempt, part, blank) {
  if (attempt.resultOfBlank(part, blank)?.verdict !== "wrong") return "";
  const all = attempt.content.parts.flatMap((owner) => owner.blanks.map((each) => [owner, each]));
  const resultAt = (place) => attempt.resultOfBlank(...all[place]);
  const behind = new Set(blank.sources);
  for (const place of behind) {
    if (!isRight(resultAt(place))) all[place][1].sources.forEach((source) => behind.add(source));
  }
  const named = (place) => {
    const [owner, source] = all[place];
    return source.name + (owner === part ? "" : owner.letter ? ` in part (${owner.letter})` : " in the work table");
  };
  const inOrder = [...behind].sort((one, other) => one - other);
  const faulty = inOrder.find((place) => needsMending(resultAt(place)));
  if (faulty !== undefined) {
    return `This step builds on your ${named(faulty)}, which is not right yet. Mend that first.`;
  }
  const tied = inOrder.find((place) => all[place][1].tie && resultAt(place)?.value === all[place][1].tie[0]);
  if (tied === undefined) return "";
  const usual = all[tied][1].tie[1];
  return `Your ${named(tied)} rounds a final 5 down. That is allowed, but this page works on from ${usual}.`;
}
