// The address, the history and the tab's storage, which together outlast a reload.
//
// Each entry of the history holds a snapshot of the app. Browsers limit how often that may change, so as the page is
// left the newest snapshot goes into the storage. Either may be refused, and the page then does with the other.

/** WebKit allows 100 changes of the history in 30 seconds. */
const HISTORY_PAUSE = 400;

/** @type {{id: number, place: string, snapshot: object} | null} */
let entry = null;
let address = "";
let firstAddress = "";
let historyTimer = 0;
/** The app is following a press of Back or Forward. */
let isTravelling = false;

function attempt(/** @type {() => any} */ action) {
  try {
    return action();
  } catch {
    return null;
  }
}

const stored = (/** @type {string} */ name) => attempt(() => JSON.parse(sessionStorage.getItem(`queens-${name}`)));

function store(/** @type {string} */ name, /** @type {object} */ value) {
  try {
    sessionStorage.setItem(`queens-${name}`, JSON.stringify(value));
  } catch {
    // If there is no room for it, no older one must be left.
    attempt(() => sessionStorage.removeItem(`queens-${name}`));
  }
}

/** What to start from: nothing if the page was come to by a link. */
function lastSnapshot() {
  const left = stored("entry");
  if (!left) return history.state?.snapshot ?? null;
  // A reload that overtakes a change of the history comes back with the entry before, or with none.
  const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
  const wasLeftByThisReload = isReload && left.time >= performance.timeOrigin;
  const newest = wasLeftByThisReload || left.id === history.state?.id ? left : history.state;
  return newest?.snapshot ?? null;
}

function writeEntry(/** @type {"replaceState" | "pushState"} */ how) {
  clearTimeout(historyTimer);
  historyTimer = 0;
  // A link stays as it was written until the view changes.
  if (address !== firstAddress) firstAddress = "";
  attempt(() => history[how](entry, "", firstAddress ? undefined : `?${address}`));
}

/** @param {{address: ?string, place: string, snapshot: object, lessons: ?object}} response */
function remember(response) {
  const { place, snapshot } = response;
  if (response.lessons) store("lessons", response.lessons);
  const isFirst = !entry;
  const isNew = !isFirst && !isTravelling && place !== entry.place;
  if (isNew && historyTimer) writeEntry("replaceState");

  entry = { id: isFirst || isNew ? Math.random() : entry.id, place, snapshot };
  address = response.address ?? address;
  if (isFirst && !history.state) firstAddress = address;
  if (isFirst) writeEntry("replaceState");
  else if (isNew) writeEntry("pushState");
  else historyTimer ||= setTimeout(writeEntry, HISTORY_PAUSE, "replaceState");
}

function storeEntry() {
  if (entry) store("entry", { ...entry, time: Date.now() });
}

addEventListener("pagehide", storeEntry);
// A phone may drop a page that is out of sight, and says nothing more to it. Once it is back, that entry grows old.
addEventListener("visibilitychange", () => (document.hidden ? storeEntry() : store("entry", null)));

addEventListener("popstate", ({ state }) => {
  if (!state) return;
  clearTimeout(historyTimer);
  historyTimer = 0;
  entry = state;
  isTravelling = true;
  send({ travel: state.snapshot });
  isTravelling = false;
});
