// Users' text goes in through textContent. Only HTML that the server has escaped goes in through innerHTML.
export const one = (selector, root = document) => root.querySelector(selector);
export const all = (selector, root = document) => [...root.querySelectorAll(selector)];
export const copyOf = (template) => one(template).content.firstElementChild.cloneNode(true);
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function showNotes(list, notes) {
  list.replaceChildren(...notes.map((note) => element("li", {}, note)));
}

export function setControl(control, value) {
  if (control.type === "checkbox") control.checked = value;
  else control.value = value ?? "";
}

export function save(href, name) {
  element("a", { href, download: name }).click();
}
