// Keeps progress in localStorage, or until the page closes where the browser refuses that.

const unsaved = new Map();
// Pages opened from files share one storage.
const storageKey = (name) => `statsheets/${document.title}/${name}`;

function recall(name) {
  try {
    return JSON.parse(unsaved.get(name) ?? localStorage.getItem(storageKey(name)));
  } catch {
    return null;
  }
}

function remember(name, value) {
  try {
    localStorage.setItem(storageKey(name), JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, JSON.stringify(value));
    document.getElementById("saving").textContent =
      "This browser does not let the page save, so your answers last until you close or reload it.";
  }
}
