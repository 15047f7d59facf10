// The twin of mark/entries.py, and the look-up of an entry in a blank's answer table.
// A result is a mark, with the `value` that was read where there is one.

const WORST_FIRST = ["unreadable", "wrong", "blank", "imprecise", "correct"];
const MISSES_THE_DATA = {
  verdict: "wrong",
  mistake: "line_misses_data",
  message: "Each number is near, but together they put the line well away from the points. Keep more decimals.",
};

const unreadable = (message) => ({ ...RULES.marks.unreadable, message });
const isRight = (result) => result?.verdict === "correct";

function roundingCell(value, places) {
  const half = 10 ** -places * RULES.halfUnit + Math.abs(value) * 1e-14;
  return [value - half, value + half];
}

function entryOf(reading, blank) {
  const isShare = blank.percent && reading.percent;
  const exact = isShare ? over(reading.value, fraction(100n)) : reading.value;
  const typed = reading.places === null ? Infinity : reading.places + (isShare ? 2 : 0);
  let judged = blank.places;
  while (judged < blank.places + RULES.finestExtraPlaces && !endsWithin(exact, judged)) judged += 1;
  const value = toFloat(exact);
  const isCoarse = typed < blank.places && ![0, 1, -1].includes(value);
  return { value, cell: roundingCell(value, judged), coarseCell: isCoarse && roundingCell(value, typed) };
}

function markNumber(text, blank, marks) {
  if (!text.trim()) return RULES.marks.blank;
  const readings = readNumber(text);
  if (readings.length > 1) {
    const either = readings.map(({ value }) => toFloat(value)).join(" or ");
    return unreadable(`This could mean ${either}. Use a point for decimals, and no comma.`);
  }
  if (!readings.length || Math.abs(toFloat(readings[0].value)) > 1e100) return RULES.marks.unreadable;
  const entry = entryOf(readings[0], blank);
  const band = blank.bands.find(([, isCoarse, ...spans]) => {
    const cell = isCoarse ? entry.coarseCell : entry.cell;
    return cell && spans.some(([low, high = low]) => low <= cell[1] && high >= cell[0]);
  });
  return { ...(band ? marks[band[0]] : RULES.marks.wrong), value: entry.value, isCoarse: Boolean(entry.coarseCell) };
}

// The mark of the worse coefficient, with each one's own result in `cells`.
function markEquation(text, part, marks) {
  if (!text.trim()) return RULES.marks.blank;
  const line = readLine(text);
  if (!line) return unreadable("This could not be read as a line. Type it like y = 0.5x + 2.");
  const cells = part.blanks.map((blank, place) => markNumber(line[place], blank, marks));
  const worst = worstOf(cells);
  const isRough = ["imprecise", "correct"].includes(worst.verdict) && cells.some((cell) => cell.isCoarse);
  const strays = isRough && part.corridor && !keepsTo(part.corridor, cells);
  return { ...(strays ? MISSES_THE_DATA : worst), cells };
}

function keepsTo({ line, ends, margin }, [slope, intercept]) {
  return ends.every((x) => Math.abs((slope.value - line[0]) * x + intercept.value - line[1]) <= margin);
}

function worstOf(results) {
  const rank = (result) => WORST_FIRST.indexOf(result.verdict);
  return results.reduce((worst, result) => (rank(result) < rank(worst) ? result : worst));
}

function markChoice(chosen, part, marks) {
  if (!chosen || !part.options[chosen]) return RULES.marks.blank;
  const [text, mark] = part.options[chosen];
  const [number] = part.step ? readNumber(text) : [];
  return { ...marks[mark], value: number && toFloat(number.value) };
}
