// Shows one view at a time. All three stay in the page, so that none loses what was typed.
import { all, one } from "./dom.js";
import "./make.js";
import "./solve.js";
import "./grade.js";

function showView() {
  const links = all("nav a");
  const current = links.find((link) => link.hash === location.hash) ?? links[0];
  for (const link of links) {
    link.ariaCurrent = link === current ? "page" : null;
    one(`${link.hash}-view`).hidden = link !== current;
  }
  document.title = `${current.textContent} · statsheets`;
}

addEventListener("hashchange", showView);
showView();
