// Draws lines on the scatter plot that Python laid out.

const placed = ([low, high, start, end], value) => start + ((value - low) / (high - low)) * (end - start);
const valueAt = ([low, high, start, end], place) => placed([start, end, low, high], place);
const within = (low, high, value) => Math.min(Math.max(value, low), high);

// The student's latest slope and intercept, and whether both have been found.
function linesOf(attempt) {
  const results = ["slope", "intercept"].map((step) => attempt.resultsOfStep(step));
  return {
    own: results.every((each) => each.length) ? results.map((each) => each.at(-1).value) : null,
    isFound: results.every((each) => each.some(isRight)),
  };
}

function plotView(plot) {
  const svg = markup(plot.svg).firstChild;
  const alt = svg.getAttribute("aria-label");
  const layer = shape("g", {});
  const caption = element("figcaption");
  const [left, top, right, bottom] = plot.box;
  const heightAt = ([slope, intercept], x) => placed(plot.up, slope * x + intercept);
  const segment = (kind, x1, y1, x2, y2) => shape("line", { class: kind, x1, y1, x2, y2 });
  svg.insertBefore(layer, svg.querySelector("circle")?.closest("svg > *") ?? null);

  // The stretch of a line inside the frame, or null.
  function stretch(kind, line) {
    const [from, to] = [left, right].map((edge) => heightAt(line, valueAt(plot.across, edge)));
    if (Math.max(from, to) < top || Math.min(from, to) > bottom) return null;
    const end = (edge, height) => {
      const kept = within(top, bottom, height);
      return [kept === height ? edge : placed([from, to, left, right], kept), kept];
    };
    return segment(kind, ...end(left, from), ...end(right, to));
  }

  function residual(line, [x, y]) {
    const across = placed(plot.across, x);
    return segment("residual", across, placed(plot.up, y), across, within(top, bottom, heightAt(line, x)));
  }

  function show({ own, isFound }) {
    if (!plot.best) return;
    const ownLine = own && stretch("own", own);
    const residuals = own ? plot.points.map((point) => residual(own, point)) : [];
    layer.replaceChildren(...[...residuals, isFound && stretch("best", plot.best), ownLine].filter(Boolean));
    const keys = [
      own && ["own", ownLine ? "Your line" : "Your line misses the plot"],
      own && ["residual", "Its residuals"],
      isFound && ["best", "Least-squares line"],
    ].filter(Boolean);
    const legend = keys.map(([kind, text]) => element("span", { class: `key ${kind}` }, text));
    say(caption, ...(own ? legend : ["Your line appears here once you check a slope and an intercept."]));
    svg.setAttribute("aria-label", [alt, ...keys.map(([, text]) => `${text}.`)].join(" "));
  }

  return { node: element("figure", { class: "plot" }, svg, caption), show };
}
