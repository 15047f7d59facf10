// Making elements. Strings are always text; only `markup`, given HTML that Python escaped, parses any.

const byId = (id) => document.getElementById(id);

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== false) node.setAttribute(name, value);
  }
  node.append(...children.filter(Boolean));
  return node;
}

// An attribute whose value is a function is a listener, and one that is false is left out.
const element = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);
const shape = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const button = (text, click, attributes = {}) => element("button", { type: "button", click, ...attributes }, text);

function markup(html) {
  const template = element("template");
  template.innerHTML = html;
  return template.content;
}

// Leaves a live region alone unless it has news, since a screen reader repeats whatever is put in it.
function say(region, ...children) {
  const next = element("div", {}, ...children);
  if (next.innerHTML !== region.innerHTML) region.replaceChildren(...next.childNodes);
}

// A wide table or formula, or a long statement, scrolls by itself, and is a stop for the Tab key only while it does.
const scrollers = new ResizeObserver((entries) =>
  requestAnimationFrame(() => entries.forEach(({ target }) => noteScrolling(target))),
);

function noteScrolling(node) {
  const scrolls = node.matches(".statement")
    ? node.scrollHeight > node.clientHeight
    : node.scrollWidth > node.clientWidth;
  node.classList.toggle("scrolls", scrolls);
  if (scrolls) node.tabIndex = 0;
  else node.removeAttribute("tabindex");
}

function watchScrollers(root) {
  for (const node of root.querySelectorAll(".table, .working, .statement")) scrollers.observe(node);
  return root;
}
