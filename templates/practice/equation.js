// The twin of numbers/equation.py.

const EQUATION = matchers(RULES.equation.patterns);
const rewrittenEquation = rewriter(RULES.equation.rewrites);

// The slope and the intercept, each as text for `readNumber`, or null if the text names no line.
function readLine(text) {
  if (isTooLong(text)) return null;
  const [left, right] = lastStage(rewrittenEquation(tidied(text)));
  const terms = EQUATION.terms(right);
  if (!terms || !EQUATION.left(left)) return null;
  const [first, second] = [terms.slice(0, 2), terms.slice(2)];
  if (!second[1]) {
    const constant = signedText(...first);
    if (constant) return EQUATION.left_is_y(left) ? ["0", constant] : null;
    const slope = slopeText(...first, right.includes("*"));
    return slope ? [slope, "0"] : null;
  }
  const orders = [
    [slopeText(...first, true), signedText(...second)],
    [slopeText(...second, true), signedText(...first)],
  ];
  return orders.find((line) => line.every(Boolean)) ?? null;
}

function slopeText(sign, term, allowsWords) {
  let match, coefficient, variable;
  if ((match = EQUATION.coefficient_first(term))) [coefficient, variable] = [(match[0] || "1") + match[2], match[1]];
  else if ((match = EQUATION.variable_first(term))) [variable, coefficient] = match;
  else return null;
  const isVariable = EQUATION.x(variable) || (allowsWords && !EQUATION.not_variable(variable));
  return isVariable ? signedText(sign, coefficient) : null;
}

function signedText(sign, number) {
  const match = EQUATION.signed(number);
  const bare = match && (match[1] || match[3]);
  if (!match || !bareReadings(bare).length) return null;
  const isNegative = (sign === "-") !== (match[0] + match[2] === "-");
  return (isNegative ? "-" : "") + bare.replace(/\.$/, "");
}
