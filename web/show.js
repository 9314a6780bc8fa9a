// Puts the module's HTML on the page.

const part = (/** @type {string} */ id) => document.getElementById(id);

/** Makes an element's content like another's. What is the same stays, with its focus, selection and scrolling. */
function morph(/** @type {Node} */ shown, /** @type {Node} */ wanted) {
  const olds = [...shown.childNodes];
  const news = [...wanted.childNodes];
  // Without this, one shape more or less would change all that follow it.
  while (olds.length !== news.length && olds.at(-1)?.isEqualNode(news.at(-1) ?? null)) {
    olds.pop();
    news.pop();
  }
  const end = shown.childNodes[olds.length] ?? null;
  news.forEach((fresh, at) => {
    const old = olds[at];
    if (!old) shown.insertBefore(fresh, end);
    else if (old.isEqualNode(fresh)) return;
    else if (old.nodeName !== fresh.nodeName || old.dataset?.key !== fresh.dataset?.key) old.replaceWith(fresh);
    else if (old instanceof Element) morphElement(old, fresh);
    else old.nodeValue = fresh.nodeValue;
  });
  olds.slice(news.length).forEach(old => old.remove());
}

function morphElement(/** @type {Element} */ old, /** @type {Element} */ fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { namespaceURI, name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttributeNS(namespaceURI, name, value);
  }
  if (!fresh.hasAttribute("data-piece")) morph(old, fresh);
}

function setContent(/** @type {Element} */ element, /** @type {string} */ html) {
  if (element.html === html) return;
  element.html = html;
  const template = document.createElement("template");
  const isSvg = element instanceof SVGElement;
  template.innerHTML = isSvg ? `<svg>${html}</svg>` : html;
  morph(element, isSvg ? template.content.firstChild : template.content);
}

function showBody(/** @type {string} */ html, /** @type {string[]} */ pieces) {
  const topic = part("words")?.dataset.topic;
  setContent(part("root"), html);
  for (const group of document.querySelectorAll("[data-piece]")) setContent(group, pieces[group.dataset.piece]);
  if (part("words").dataset.topic !== topic) part("words").scrollTop = 0;
  // Once it has been moved by hand, a slider no longer follows its attribute.
  const slider = document.querySelector("input[type=range]");
  if (slider && !isSliding) slider.value = slider.getAttribute("value");
}

function showDialog(/** @type {string} */ html) {
  const dialog = part("dialog");
  const before = dialog.firstChild;
  setContent(dialog, html);
  if (!html) {
    if (dialog.open) dialog.close();
    return;
  }
  if (!dialog.open) dialog.showModal();
  if (dialog.firstChild !== before) {
    dialog.scrollTop = 0;
    const field = part("field");
    (field ?? dialog).focus();
    field?.setSelectionRange(field.value.length, field.value.length);
  }
  dialog.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
}

/** A browser goes full-screen only just after a press, so after a reload that waits for the next one. */
function followFullScreen(/** @type {boolean} */ isWanted) {
  if (isWanted && !document.fullscreenElement && (navigator.userActivation?.isActive ?? true) && hasPressed) {
    hasPressed = false;
    document.documentElement.requestFullscreen?.().catch(() => {});
  } else if (!isWanted && document.fullscreenElement) {
    document.exitFullscreen().catch(() => {});
  }
}
