// One part's card: its question, field, verdict and help.

const FIELDS = {
  number: numberField,
  equation: equationField,
  table: tableField,
  choice: choiceField,
  written: writtenField,
};

function partView(attempt, part) {
  const field = FIELDS[part.kind](attempt, part);
  const help = helpView(attempt, part);
  const feedback = element("div", { id: feedbackId(part), class: "feedback", role: "status" });
  const prompt = element(
    "p",
    { id: nameId(part), class: "question" },
    part.letter && element("b", { class: "part-letter" }, `(${part.letter}) `),
    markup(part.prompt),
    " ",
    part.precision && element("span", { class: "precision" }, `(${part.precision})`),
  );
  const checkButton = field.check && element("button", { class: "primary", "aria-describedby": prompt.id }, "Check");

  function submit(event) {
    event.preventDefault();
    feedback.replaceChildren(); // so that the same verdict is announced again
    field.check();
  }

  const form = element(
    "form",
    { "data-part": part.id, submit },
    prompt,
    part.kind !== "table" && markup(part.shows),
    element("div", { class: "answering" }, field.node, element("div", { class: "actions" }, checkButton, help.offer)),
    feedback,
    help.panel,
  );
  return {
    part,
    node: part.letter ? element("div", { class: "card part" }, form) : workTableCard(attempt, part, form),
    refresh: () => say(feedback, ...field.refresh()),
  };
}

// It is optional and, on a phone, long, so there it starts folded.
function workTableCard(attempt, part, form) {
  const open = matchMedia("(min-width: 40em)").matches || part.blanks.some(({ id }) => attempt.text(id));
  return element("details", { class: "card part optional", open }, element("summary", {}, markup(part.title)), form);
}
