// Which version and problem are meant. A place is {version, problem}, each counted from 0.

// As assignment/codes.py reads one: in any case, with any spaces, dashes or a leading "Version".
const normalisedCode = (typed) => typed.toUpperCase().trim().replace(/^VERSION|[^\p{L}\p{N}]/gu, "");
const attemptName = ({ version, problem }) => `${DATA.codes[version]}/${DATA.problems[problem].id}`;

// #CODE, as a worksheet's QR code has it, or #CODE/2 for its second problem.
const fragmentOf = ({ version, problem }) => `#${DATA.codes[version]}${problem ? `/${problem + 1}` : ""}`;

// The version is -1 where the page has no such code.
function placeIn(fragment) {
  const [typed, number] = fragment.replace(/^#|%20/g, "").split("/");
  const code = normalisedCode(typed);
  return { code, version: DATA.codes.indexOf(code), problem: DATA.problems[number - 1] ? number - 1 : 0 };
}

// At random, so that neighbours get different numbers.
const anyPlace = () => ({ version: Math.floor(Math.random() * DATA.codes.length), problem: 0 });

// The same problem with other numbers, for choice ones not yet worked on. Undefined if there are none.
function anotherPlace({ version, problem }) {
  const { datasets } = DATA.problems[problem];
  const others = datasets
    .map((_, step) => ({ version: (version + step) % datasets.length, problem }))
    .filter((other) => datasets[other.version] !== datasets[version]);
  return others.find((other) => !recall(attemptName(other))) ?? others[0];
}
