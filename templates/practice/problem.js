// A problem: what it gives, beside its parts.

function problemView(attempt, heading, example, actions) {
  const { statement, plot, parts } = attempt.content;
  const views = parts.map((part) => partView(attempt, part));
  const marked = parts.filter((part) => part.letter && part.kind !== "written");
  const plots = plot ? [plotView(plot), ...echoes(plot, views)] : [];
  const bar = element("progress", { max: marked.length, "aria-hidden": "true" });
  const tally = element("span", { id: "tally" });
  const ending = element("p", { id: "ending", role: "status" });

  attempt.onChange = () => {
    const solved = marked.filter((part) => attempt.isSolved(part)).length;
    const lines = linesOf(attempt);
    views.forEach((view) => view.refresh());
    plots.forEach((view) => view.show(lines));
    bar.value = solved;
    say(tally, `${solved} of ${marked.length} right`);
    say(ending, solved > 0 && solved === marked.length && "✓ Every marked part is right. Well done.");
  };
  attempt.onChange();

  const given = element(
    "div",
    { class: "card given" },
    element("h2", { tabindex: -1 }, heading),
    element("div", { class: "statement" }, markup(statement)),
    plots[0]?.node,
    marked.length > 0 && element("p", { class: "progress" }, bar, tally),
  );
  const summary = element("summary", {}, "Worked example, with other data");
  const steps = element(
    "div",
    { class: "steps" },
    example && element("details", { class: "card optional" }, summary, markup(example)),
    ...views.map((view) => view.node),
    element("div", { class: "closing" }, ending, element("div", { class: "actions" }, ...actions)),
  );
  return watchScrollers(element("div", { class: "columns" }, given, steps));
}

// In one column the plot is far above, so it is repeated under each part that completes a line.
function echoes(plot, views) {
  const completesLine = ({ part }) => part.kind === "equation" || part.step === "intercept";
  return views.filter((view) => plot.best && completesLine(view)).map((view) => {
    const echo = plotView(plot);
    echo.node.classList.add("echo");
    view.node.append(echo.node);
    return echo;
  });
}
