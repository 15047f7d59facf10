// The Make form's problem cards. Each edits its problem in place, so keys that it does not show are kept.
import { all, copyOf, counted, element, one, setControl } from "./dom.js";

const DEFAULTS = { given: "data", n: [5, 5], clean: "line", plant: "", plot: false };
const FIRST_QUESTIONS = ["mean_x", "mean_y", "ss_x", "sp", "slope", "intercept", "prediction"];
const list = one("#problems");
const addButton = one("#add-problem");
let problems = [];
let changed;

const partOf = (ask) => (ask.part ?? ask).trim().toLowerCase();

export function showProblems(written, understood, onChange) {
  [problems, changed] = [written, onChange];
  list.replaceChildren(...written.map((problem, index) => cardFor(problem, understood[index])));
  list.firstElementChild.open = true;
  renumber();
}

// Offers to drop, at one click, the questions that the other choices rule out.
export function offerRemoval(faults) {
  const ruledOut = faults.filter((fault) => fault.part);
  for (const [field, its] of Map.groupBy(ruledOut, (fault) => fault.field)) {
    const questions = one(`[data-field="${field}"]`, list);
    const onclick = () => {
      const parts = its.map(partOf);
      for (const box of all("input:checked", questions)) if (parts.includes(box.value)) box.click();
      one("summary", questions).focus();
    };
    const words = its.length > 1 ? `Remove these ${its.length} questions` : "Remove this question";
    const note = one(".fault", questions);
    note.textContent = together(its.map((fault) => fault.message));
    note.append(element("button", { type: "button", onclick }, words));
  }
}

// Says a reason once, after all the questions that it holds for.
function together(messages) {
  const pieces = messages.map((message) => message.match(/^(“.*?”)?(.*)/s));
  const byReason = Map.groupBy(pieces, ([, , reason]) => reason);
  const names = (its) => new Intl.ListFormat("en").format(its.map(([, name]) => name).filter(Boolean));
  return [...byReason].map(([reason, its]) => names(its) + reason).join("\n");
}

addButton.addEventListener("click", () => {
  let number = problems.length + 1;
  while (problems.some((problem) => problem.id.toLowerCase() === `p${number}`)) number++;
  problems.push({ id: `p${number}`, tag: "any", ask: [...FIRST_QUESTIONS] });
  const card = cardFor(problems.at(-1), DEFAULTS);
  for (const other of list.children) other.open = false;
  list.append(card);
  card.open = true;
  one("select", card).focus();
  renumber();
  changed();
});

function cardFor(problem, understood) {
  const card = copyOf("#problem-card");
  const control = (name) => one(`[name=${name}]`, card);
  const [low, high] = understood.n;
  for (const name in DEFAULTS) setControl(control(name), understood[name]);
  control("n").value = low === high ? low : `${low} to ${high}`;

  const hasOwnStory = ["story", "x", "y", "data", "values"].some((key) => key in problem);
  const key = "use" in problem ? "use" : "tag";
  control("story").append(...unlistedStory(control("story"), key, problem[key]));
  control("story").value = hasOwnStory ? "" : `${key}:${problem[key]?.toLowerCase()}`;
  control("story").disabled = hasOwnStory;
  if (problem.data || problem.values) {
    for (const name of ["n", "clean", "plant", ...(problem.values ? ["given", "plot"] : [])]) {
      control(name).closest(".field").hidden = true;
    }
  }

  const ask = questionsOf(card, problem);
  card.addEventListener("input", ({ target }) => {
    if (target.name === "ask") ask(target);
    else edit(problem, target);
    summarize(card, problem);
  });
  one(".remove", card).addEventListener("click", () => {
    problems.splice(problems.indexOf(problem), 1);
    card.remove();
    renumber();
    addButton.focus();
    changed();
  });
  summarize(card, problem);
  return card;
}

// A spec may draw by a tag that is not a subject, such as "falling".
function unlistedStory(select, key, name) {
  const value = `${key}:${name?.toLowerCase()}`;
  const isListed = !name || [...select.options].some((option) => option.value === value);
  return isListed ? [] : [element("option", { value }, `Any ${name} story`)];
}

function edit(problem, { name, value, checked }) {
  if (name === "story") {
    const [key, id] = value.split(":");
    delete problem[key === "use" ? "tag" : "use"];
    problem[key] = id;
  } else if (name === "n") {
    const ends = value.trim().split(/\s*(?:to|[-–,])\s*/);
    problem.n = ends.length > 1 ? ends : ends[0];
  } else if (name === "plot") problem.plot = checked;
  else if (value) problem[name] = value;
  else delete problem[name];
}

// Ticks the problem's questions, and returns what to do when a box changes.
function questionsOf(card, problem) {
  const asWritten = Map.groupBy(problem.ask, partOf); // ticking again brings back its points and wording
  const order = all("[name=ask]", card).map((box) => box.value);
  const own = one(".own", card);
  for (const part of asWritten.keys()) {
    if (order.includes(part)) continue;
    const box = element("input", { type: "checkbox", name: "ask", value: part });
    own.append(element("label", { className: "tick" }, box, part.replaceAll("_", " ")));
    own.hidden = false;
    order.push(part);
  }
  for (const box of all("[name=ask]", card)) box.checked = asWritten.has(box.value);

  return ({ value: part, checked }) => {
    problem.ask = problem.ask.filter((ask) => partOf(ask) !== part);
    if (!checked) return;
    const after = problem.ask.findLastIndex((ask) => order.indexOf(partOf(ask)) < order.indexOf(part));
    problem.ask.splice(after + 1, 0, ...(asWritten.get(part) ?? [part]));
  };
}

function summarize(card, problem) {
  const words = [problem.title, counted(problem.ask.length, "question")];
  one("summary span", card).textContent = words.filter(Boolean).join(" · ");
  for (const group of all(".kinds", card)) one(".count", group).textContent = all(":checked", group).length || "";
}

function renumber() {
  [...list.children].forEach((card, index) => {
    one("summary b", card).textContent = `Problem ${index + 1}`;
    one(".remove", card).hidden = problems.length === 1;
    card.dataset.field = `problems.${index}`;
    for (const field of all("[data-field]", card)) {
      field.dataset.field = `problems.${index}.${field.dataset.field.split(".").at(-1)}`;
    }
  });
  addButton.disabled = problems.length >= Number(addButton.dataset.most);
}
