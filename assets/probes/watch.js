
// The watchers of a JavaScript program. This follows `probe.js`, in one file.

const FROM = Number(process.env.QUEENS_FROM);
const LONGEST = 128;

function shown(value, depth = 0) {
  if (value === null || ["number", "boolean", "bigint", "undefined"].includes(typeof value)) return String(value);
  if (typeof value === "string" && [...value].length === 1) return /[\s[\]{}?]/.test(value) ? "\u2423" : value;
  if (depth === 2 || typeof value === "function" || !(Symbol.iterator in Object(value))) return "?";
  const isList = Array.isArray(value) || ArrayBuffer.isView(value) || typeof value === "string";
  if (!isList && !(value instanceof Set || value instanceof Map)) return "?";
  const items = Array.from(value).slice(0, LONGEST).map(item => shown(item, depth + 1)).join(" ");
  return isList ? `[ ${items} ]` : `{ ${items} }`;
}

// `read` evaluates text where the watcher stands. A name that is not there, or not yet, throws.
globalThis.queens_probe_see = (number, names, elements, read) => {
  if (next / 3 < FROM) return;
  const parts = [`\x1e${next / 3} ${number}`];
  for (const name of names.split(" ")) {
    try {
      const value = read(name);
      const isLibrary = value === globalThis || /^[A-Z]|^(console|process|undefined)$/.test(name) && value === globalThis[name];
      if (isLibrary && typeof value !== "number" || name === "this" && !value) continue;
      const fields = typeof value === "object" && shown(value) === "?" ? Object.entries(value) : [];
      parts.push(`${name} ${shown(value)}`, ...fields.map(([field, inner]) => `${name}.${field.replace(/\s/g, "")} ${shown(inner)}`));
    } catch {}
  }
  for (const [array, ...indices] of elements) {
    try {
      parts.push(`@${array} ${indices.map(index => read(index)).join(" ")}`);
    } catch {}
  }
  fs.writeSync(2, parts.join("\x1f") + "\n");
};
