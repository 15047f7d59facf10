// A part's help, one rung at a time.

const RUNGS = {
  hint: { offer: "Hint", name: "Hint" },
  formula: { offer: "Show the formula", name: "Formula" },
  worked: { offer: "Show the worked step", name: "Worked step" },
  answer: { offer: "Show the answer", name: "Answer" },
  model: { offer: "Show a model answer", name: "Model answer, and what to look for in yours" },
};

function helpView(attempt, part) {
  const panel = element("div", { class: "help", "aria-live": "polite" });
  const offer = button("", reveal, { class: "quiet", "aria-describedby": nameId(part) });

  function catchUp() {
    for (const [kind, html] of part.help.slice(panel.children.length, attempt.helps.get(part.id) ?? 0)) {
      const name = element("p", { class: "eyebrow" }, RUNGS[kind].name);
      panel.append(watchScrollers(element("div", { class: `rung ${kind}`, tabindex: -1 }, name, markup(html))));
    }
    const next = part.help[panel.children.length];
    offer.hidden = !next;
    offer.textContent = next ? RUNGS[next[0]].offer : "";
  }

  function reveal() {
    attempt.takeHelp(part);
    catchUp();
    if (offer.hidden) panel.lastChild.focus();
  }

  catchUp();
  return { offer, panel };
}
