// The twin of numbers/typed.py. A reading's `places` is null for a fraction or a root.

const TYPED = matchers(RULES.typed.patterns);
const rewrittenNumber = rewriter(RULES.typed.rewrites);

const isTooLong = (text) => [...text].length > RULES.answerCharacters;
const tidied = (text) => rewrittenNumber(normalised(text));

// Every reading of an answer: none if it is unreadable, and two if it is ambiguous, as 1,375 is.
function readNumber(text) {
  const answer = !isTooLong(text) && TYPED.answer(lastStage(tidied(text))[1]);
  if (!answer) return [];
  const [sign, laterSign, number, percent, unit] = answer;
  if ((sign && laterSign) || (unit && (!TYPED.unit(unit) || TYPED.not_unit(unit)))) return [];
  return bareReadings(number).map(({ value, places }) => ({
    value: sign + laterSign === "-" ? negated(value) : value,
    places,
    percent: Boolean(percent),
  }));
}

function lastStage(text) {
  const stages = TYPED.stages(text);
  return stages && !TYPED.not_working(stages[0]) ? stages : ["", ""];
}

function bareReadings(number) {
  const withPoint = reading(number, ".");
  if (withPoint && !number.includes(",")) return [withPoint];
  const withComma = reading(number, ",");
  const alike =
    withPoint && withComma && withPoint.places === withComma.places && areEqual(withPoint.value, withComma.value);
  return alike ? [withPoint] : [withPoint, withComma].filter(Boolean);
}

function reading(number, mark) {
  const exactly = (value) => ({ value, places: null });
  let match;
  if ((match = decimalReading(number, mark))) return match;
  if ((match = TYPED.bracketed(number))) {
    const inner = reading(match[1], mark);
    return inner && match[0] === "-" ? { ...inner, value: negated(inner.value) } : inner;
  }
  if ((match = TYPED.mixed(number))) {
    const [whole, top, bottom] = match.map(BigInt);
    return top < bottom ? exactly(fraction(whole * bottom + top, bottom)) : null;
  }
  if ((match = TYPED.fraction(number))) {
    const [above, below] = [reading(match[0], mark), reading(match[2], mark)];
    if (!above || !below || !below.value.top) return null;
    return exactly(over(above.value, match[1] === "-" ? negated(below.value) : below.value));
  }
  if ((match = TYPED.root(number))) {
    const [multiplier, radicand] = [reading(match[0] || "1", mark), reading(match[1], mark)];
    if (multiplier && radicand) return exactly(times(multiplier.value, squareRoot(radicand.value)));
  }
  return null;
}
