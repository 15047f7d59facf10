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
  const faulty = [...behind].filter((place) => needsMending(resultAt(place)));
  if (!faulty.length) return "";
  const [owner, source] = all[Math.min(...faulty)];
  const where = owner === part ? "" : owner.letter ? ` in part (${owner.letter})` : " in the work table";
  return `This step builds on your ${source.name}${where}, which is not right yet. Mend that first.`;
}
