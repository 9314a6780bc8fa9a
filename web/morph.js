// Makes an element's content like some HTML, and touches only what differs from the last time. What is the same stays,
// with its focus, selection and scrolling.
//
// The two are compared as text. To have the browser read the whole of every frame would take longer than a frame lasts.
// The HTML is the module's own: each element is closed, each value is in double quotes, and all else is escaped.

/**
 * An element or, with no `tag`, a text.
 * @typedef {{source: string, tag: string, attributes: string, children: Piece[], node?: Node}} Piece
 */

const TOKEN = /<(\/?)(\w+)([^>]*)>|[^<]+/g;
const ATTRIBUTE = /([\w-]+)(?:="([^"]*)")?(?= |\/?$)/g;
const EMPTY_ELEMENTS = ["br", "hr", "img", "input"];
const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&nbsp;": "\u00a0" };
const SVG = "http://www.w3.org/2000/svg";

/** @type {Map<Element, Piece[]>} */
const shownPieces = new Map();

function setContent(/** @type {Element} */ element, /** @type {string} */ html) {
  const pieces = piecesOf(html);
  morphChildren(element, shownPieces.get(element) ?? [], pieces);
  shownPieces.set(element, pieces);
}

/** @returns {Piece[]} */
function piecesOf(/** @type {string} */ html) {
  TOKEN.lastIndex = 0;
  const untilClosed = () => {
    const pieces = [];
    for (let token = TOKEN.exec(html); token && !token[1]; token = TOKEN.exec(html)) {
      const tag = token[2] ?? "";
      const attributes = token[3] ?? "";
      const isEmpty = !tag || attributes.endsWith("/") || EMPTY_ELEMENTS.includes(tag);
      const children = isEmpty ? [] : untilClosed();
      pieces.push({ source: html.slice(token.index, TOKEN.lastIndex), tag, attributes, children, node: undefined });
    }
    return pieces;
  };
  return untilClosed();
}

const unescaped = (/** @type {string} */ text) => text.replace(/&\w+;/g, entity => ENTITIES[entity]);

/** Without the prefix of `xlink:href`, which only older programs need. */
function attributesOf(/** @type {string} */ text) {
  const values = new Map();
  for (const [, name, value] of text.matchAll(ATTRIBUTE)) values.set(name, value ?? "");
  return values;
}

/** An element with another key is another thing, and starts afresh. */
const keyOf = (/** @type {Piece} */ piece) => /data-key="[^"]*"/.exec(piece.attributes)?.[0];

/** Whether the very same piece stands among some, at `from` or later. */
function isIn(/** @type {Piece[]} */ pieces, /** @type {number} */ from, /** @type {Piece} */ { source }) {
  for (let at = from; at < pieces.length; at++) {
    if (pieces[at].source === source) return true;
  }
  return false;
}

function morphChildren(/** @type {Element} */ parent, /** @type {Piece[]} */ olds, /** @type {Piece[]} */ news) {
  // A browser that translates the page puts nodes of its own in the place of ours.
  if (parent.childNodes.length !== olds.length || olds.some(old => old.node.parentNode !== parent)) {
    parent.replaceChildren();
    olds = [];
  }
  let next = 0;
  news.forEach((fresh, at) => {
    if (isIn(olds, next, fresh)) {
      while (olds[next].source !== fresh.source) olds[next++].node.remove();
      news[at] = olds[next++];
      return;
    }
    const old = olds[next];
    if (old?.tag === fresh.tag && keyOf(old) === keyOf(fresh) && !isIn(news, at, old)) {
      morph(olds[next++], fresh);
    } else {
      parent.insertBefore(created(fresh, parent), old?.node ?? null);
    }
  });
  for (const old of olds.slice(next)) old.node.remove();
}

function morph(/** @type {Piece} */ old, /** @type {Piece} */ fresh) {
  const node = (fresh.node = old.node);
  if (!fresh.tag) {
    node.data = unescaped(fresh.source);
    return;
  }
  if (old.attributes !== fresh.attributes) {
    const before = attributesOf(old.attributes);
    for (const [name, value] of attributesOf(fresh.attributes)) {
      if (before.get(name) !== value) node.setAttribute(name, unescaped(value));
      before.delete(name);
    }
    for (const name of before.keys()) node.removeAttribute(name);
  }
  morphChildren(node, old.children, fresh.children);
}

function created(/** @type {Piece} */ fresh, /** @type {Element} */ parent) {
  const { tag } = fresh;
  const node = tag ? document.createElementNS(tag === "svg" ? SVG : parent.namespaceURI, tag) : new Text();
  morph({ source: "", tag, attributes: "", children: [], node }, fresh);
  return node;
}
