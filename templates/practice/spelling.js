// The twin of numbers/spelling.py, whose patterns it is given.

// Each matcher takes the whole text, and gives its groups ("" for an unused one) or null.
function matchers(patterns) {
  const matcher = (pattern) => {
    const whole = new RegExp(`^(?:${pattern})$`);
    return (text) => whole.exec(text)?.slice(1).map((group) => group ?? "") ?? null;
  };
  return Object.fromEntries(Object.entries(patterns).map(([name, pattern]) => [name, matcher(pattern)]));
}

function rewriter(rewrites) {
  const compiled = rewrites.map(([pattern, replacement]) => [new RegExp(pattern, "g"), replacement]);
  return (text) => compiled.reduce((sofar, rewrite) => sofar.replace(...rewrite), text);
}

const SPELLING = matchers(RULES.spelling.patterns);
const beforeNfkd = rewriter(RULES.spelling.before);
const afterNfkd = rewriter(RULES.spelling.after);

const normalised = (text) => afterNfkd(beforeNfkd(text).normalize("NFKD").toLowerCase());

// An unsigned decimal's value and places, if it can be read with this decimal mark.
function decimalReading(text, mark) {
  const [mantissa, exponent] = SPELLING.scientific(text) ?? [text, "0"];
  const match = SPELLING[mark](mantissa);
  if (!match) return null;
  const [whole, decimals] = match;
  const units = BigInt(whole.replace(/[., ']/g, "") + decimals);
  const places = decimals.length - Number(exponent);
  if (places < 0) return { value: fraction(units * tenTo(-places)), places: 0 };
  return { value: fraction(units, tenTo(places)), places };
}
