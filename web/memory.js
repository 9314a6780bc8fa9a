// What outlasts a reload. The user's work is kept once, in the tab's storage. The address shows the view, and an entry
// of the history holds only which screen is in view, so Back and Forward can lose nothing.

/** WebKit allows 100 changes of the history in 30 seconds. */
const HISTORY_PAUSE = 400;

/** The screen of the present entry. @type {?string} */
let entryScreen = history.state?.screen ?? null;
let address = "";
/** @type {?string} */
let firstAddress = null;
let historyTimer = 0;

/** A browser may refuse the storage and the history, and the page then does without. */
function attempt(/** @type {() => any} */ action) {
  try {
    return action();
  } catch {
    return null;
  }
}

const stored = (/** @type {string} */ name) => attempt(() => sessionStorage.getItem(`queens-${name}`));

function store(/** @type {string} */ name, /** @type {string} */ text) {
  const set = () => sessionStorage.setItem(`queens-${name}`, text);
  try {
    set();
  } catch {
    // The work of other visits makes room, and no older copy of this must be left.
    for (const key of attempt(() => Object.keys(sessionStorage)) ?? []) {
      if (key.startsWith("queens-work") || key === `queens-${name}`) sessionStorage.removeItem(key);
    }
    attempt(set);
  }
}

const navigationType = performance.getEntriesByType("navigation")[0]?.type;

/** A reload that overtakes a change of the history may come back with no entry, so the visit is noted beside it. */
function reloadedVisit() {
  const left = attempt(() => JSON.parse(stored("left")));
  return navigationType === "reload" && left?.time >= performance.timeOrigin ? left.visit : null;
}

/** Each link that is opened in the tab begins a visit, with work and entries of its own. */
const visit = reloadedVisit() ?? history.state?.visit ?? String(Math.random());

function storeWork() {
  if (!instance) return;
  store(`work-${visit}`, instance.save());
  store("left", JSON.stringify({ visit, time: Date.now() }));
}

addEventListener("pagehide", storeWork);
// A phone may drop a page that is out of sight, and says nothing more to it.
addEventListener("visibilitychange", () => document.hidden && storeWork());

function writeEntry(/** @type {"replaceState" | "pushState"} */ how) {
  clearTimeout(historyTimer);
  historyTimer = 0;
  // A link stays as it was written until the view changes.
  if (address !== firstAddress) firstAddress = "";
  attempt(() => history[how]({ visit, screen: entryScreen }, "", firstAddress ? undefined : `?${address}`));
}

/** @param {{address: ?string, screen: ?string, lessons: ?object}} response */
function remember(response) {
  if (response.lessons) store("lessons", JSON.stringify(response.lessons));
  const isFirst = firstAddress === null;
  const screen = response.screen ?? entryScreen;
  const isNew = !isFirst && entryScreen !== null && screen !== entryScreen;
  if (isNew && historyTimer) writeEntry("replaceState");

  entryScreen = screen;
  address = response.address ?? address;
  if (isFirst) firstAddress = stored(`work-${visit}`) ? "" : address;
  if (isFirst || isNew) writeEntry(isNew ? "pushState" : "replaceState");
  else historyTimer ||= setTimeout(writeEntry, HISTORY_PAUSE, "replaceState");
}

function travel(/** @type {?{screen: ?string}} */ state) {
  if (!state?.screen) return;
  clearTimeout(historyTimer);
  historyTimer = 0;
  entryScreen = state.screen;
  send({ travel: state.screen });
}

addEventListener("popstate", ({ state }) => travel(state));
