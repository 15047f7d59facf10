// A student's work on one version of a problem. Only what they did is saved; it is marked afresh on loading.
// A field is a part or a table's cell, and is known by its id.

class Attempt {
  constructor(name, content) {
    this.name = name;
    this.content = content;
    this.onChange = () => {};
    const saved = recall(name);
    this.texts = new Map(saved?.texts);
    this.checked = new Set(saved?.checked); // the latest comes last
    this.helps = new Map(saved?.helps);
    this.results = new Map();
    this.markers = new Map(content.parts.flatMap((part) => fieldMarkers(part, content.marks)));
    for (const id of this.checked) this.mark(id);
  }

  text(id) {
    return this.texts.get(id) ?? "";
  }

  type(id, text) {
    this.texts.set(id, text);
    this.checked.delete(id);
    this.results.delete(id);
    this.save();
  }

  check(...ids) {
    for (const id of ids) {
      this.checked.delete(id);
      this.checked.add(id);
      this.mark(id);
    }
    this.save();
  }

  takeHelp(part) {
    this.helps.set(part.id, (this.helps.get(part.id) ?? 0) + 1);
    this.save();
  }

  // Undefined until the blank has been checked.
  resultOfBlank(part, blank) {
    if (part.kind === "equation") return this.results.get(part.id)?.cells?.[part.blanks.indexOf(blank)];
    return this.results.get(blank.id);
  }

  isSolved(part) {
    return (part.kind === "table" ? part.blanks : [part]).every(({ id }) => isRight(this.results.get(id)));
  }

  // Every checked value of one step, the latest last.
  resultsOfStep(step) {
    const found = [...this.checked].flatMap((id) => {
      const part = this.content.parts.find((each) => each.id === id);
      if (part?.step === step) return [this.results.get(id)];
      const blank = part?.blanks.find((each) => each.step === step);
      return blank ? [this.resultOfBlank(part, blank)] : [];
    });
    return found.filter((result) => result?.value !== undefined);
  }

  mark(id) {
    if (this.markers.has(id)) this.results.set(id, this.markers.get(id)(this.text(id)));
  }

  save() {
    remember(this.name, { texts: [...this.texts], checked: [...this.checked], helps: [...this.helps] });
    this.onChange();
  }
}

function fieldMarkers(part, marks) {
  if (part.kind === "equation") return [[part.id, (text) => markEquation(text, part, marks)]];
  if (part.kind === "choice") return [[part.id, (text) => markChoice(text, part, marks)]];
  return part.blanks.map((blank) => [blank.id, (text) => markNumber(text, blank, marks)]);
}
