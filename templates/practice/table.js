// A table part: an input in each empty cell, marked as the student leaves it.

function tableField(attempt, part) {
  const node = element("div", { class: "cells" }, markup(part.shows));
  const table = [...node.querySelectorAll("table.writable")].at(-1);
  const empty = [...table.querySelectorAll("tbody td:empty")];
  const cells = part.blanks.map((blank, place) => cellView(blank, place));
  let discussed = null; // the blank whose verdict is spelt out under the table
  // On a phone the foot of the table is out of sight, so a fault is also told in its own row.
  const rowNote = element("td", { class: "row-note", "aria-hidden": "true" });
  nameCells(table);

  function cellView(blank, place) {
    const note = element("span", { id: `note:${blank.id}`, hidden: true });
    const sign = element("span", { class: "cell-sign" });
    const input = textInput(attempt, blank.id, {
      "aria-label": part.spoken[place],
      "aria-describedby": note.id,
      enterkeyhint: "next",
      blur: () => attempt.results.has(blank.id) || checkCell(blank),
      keydown(event) {
        if (event.key !== "Enter") return;
        event.preventDefault();
        checkCell(blank);
        if (!attempt.text(blank.id).trim() || isRight(attempt.results.get(blank.id))) cells[place + 1]?.input.focus();
      },
    });
    empty[place].append(element("span", { class: "cell" }, input, sign), note);
    return { blank, input, sign, note };
  }

  function checkCell(blank) {
    if (!attempt.text(blank.id).trim()) return;
    discussed = blank;
    attempt.check(blank.id);
  }

  function check() {
    const typed = part.blanks.filter(({ id }) => attempt.text(id).trim());
    discussed = null;
    attempt.check(...(typed.length ? typed : part.blanks.slice(0, 1)).map(({ id }) => id));
  }

  function refresh() {
    const resultOf = (blank) => attempt.results.get(blank?.id);
    for (const { blank, input, sign, note } of cells) {
      const result = resultOf(blank);
      showOnField(input, result);
      say(sign, result && signOf(result));
      say(note, result && inWords(result));
    }
    const latest = resultOf(discussed);
    if (latest && !isRight(latest)) {
      rowNote.dataset.verdict = latest.verdict;
      say(rowNote, inWords(latest));
      empty[part.blanks.indexOf(discussed)].parentNode.append(rowNote);
    } else rowNote.remove();
    const right = part.blanks.filter((blank) => isRight(resultOf(blank))).length;
    if (right === cells.length) return [verdictLine({ verdict: "correct", message: "Correct. Every cell is right." })];
    const faulty = part.blanks.find((blank) => resultOf(blank) && !isRight(resultOf(blank)));
    const labelOf = (blank) => markup(part.labels[part.blanks.indexOf(blank)]);
    const lines = [...new Set([discussed, faulty])].filter(resultOf);
    return [
      ...lines.map((blank) => verdictLine(resultOf(blank), [labelOf(blank)], nudge(attempt, part, blank))),
      right > 0 && element("p", { class: "tally" }, `${right} of ${cells.length} cells right.`),
    ];
  }

  return { node, check, refresh };
}

// On a narrow screen each row becomes a card, where a cell needs its column's heading beside it.
function nameCells(table) {
  const headings = table.tHead.rows[0].cells;
  for (const cell of table.querySelectorAll("tbody td, tbody th")) {
    const heading = markup(headings[cell.cellIndex].innerHTML);
    cell.prepend(element("span", { class: "column-name", "aria-hidden": "true" }, heading));
  }
}
