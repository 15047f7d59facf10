// Opens the version in the address, and moves between versions and problems.

let current = null;

function refuseCode(code) {
  const problem = code ? `This page has no version ${code}.` : "Type a code first.";
  byId("code-error").textContent = `${problem} The code is printed at the top of your worksheet.`;
  byId("code").setAttribute("aria-invalid", "true");
}

async function show(place, notice = "") {
  current = place;
  const { title, example, packed } = DATA.problems[place.problem];
  const content = await unpacked(packed, place.version);
  if (current !== place) return; // a later move has overtaken this one
  const attempt = new Attempt(attemptName(place), content);
  const heading = [`Problem ${place.problem + 1}`, title].filter(Boolean).join(". ");
  scrollers.disconnect();
  byId("problem").replaceChildren(problemView(attempt, heading, example, closingActions(place)));
  byId("problem").dataset.showing = fragmentOf(place);
  byId("problems").replaceChildren(...(DATA.problems.length > 1 ? problemButtons(place) : []));
  byId("code").value = DATA.codes[place.version];
  byId("code").removeAttribute("aria-invalid");
  say(byId("code-error"));
  say(byId("notice"), notice);
  remember("last", fragmentOf(place));
}

async function go(place, notice) {
  location.hash = fragmentOf(place);
  await show(place, notice);
  document.querySelector(".given h2")?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

function problemButtons(place) {
  return DATA.problems.map(({ title }, problem) => {
    const tab = button(element("b", {}, String(problem + 1)), () => go({ ...place, problem }), {
      "aria-current": problem === place.problem && "true",
      "aria-label": `Problem ${problem + 1} ${title}`.trim(),
    });
    if (title) tab.append(element("span", {}, ` ${title}`));
    return tab;
  });
}

function closingActions(place) {
  const next = { ...place, problem: place.problem + 1 };
  return [
    next.problem < DATA.problems.length && button("Next problem", () => go(next), { class: "primary" }),
    button("Another one", another),
    button("Clear my answers", startAgain, { class: "quiet" }),
  ];
}

function another() {
  const place = current ? anotherPlace(current) : anyPlace();
  if (!place) {
    go(current, "This problem has only one set of numbers. To try it afresh, use “Clear my answers” at its end.");
  } else if (recall(attemptName(place))) {
    go(place, `You have tried every set of numbers. Here is version ${DATA.codes[place.version]} again.`);
  } else {
    go(place, `New numbers: version ${DATA.codes[place.version]}.`);
  }
}

function startAgain() {
  remember(attemptName(current), null);
  go(current, "Your answers to this problem are cleared.");
}

function openTypedCode(event) {
  event.preventDefault();
  const code = normalisedCode(byId("code").value);
  if (DATA.codes.includes(code)) go({ version: DATA.codes.indexOf(code), problem: 0 }, `Opened version ${code}.`);
  else refuseCode(code);
}

function followAddress() {
  if (current && location.hash === fragmentOf(current)) return;
  const asked = placeIn(location.hash);
  if (asked.version >= 0) {
    show(asked);
  } else if (asked.code) {
    // Other numbers would be mistaken for the worksheet's, so none are shown.
    current = null;
    byId("problem").replaceChildren();
    byId("problems").replaceChildren();
    byId("code").value = asked.code;
    say(byId("notice"));
    refuseCode(asked.code);
  } else {
    const last = placeIn(recall("last") ?? "");
    show(last.version >= 0 ? last : anyPlace());
  }
}

byId("version").addEventListener("submit", openTypedCode);
byId("another").addEventListener("click", another);
addEventListener("hashchange", followAddress);
followAddress();
