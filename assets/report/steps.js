// Steps through each search on a student's page. The arrow keys move the one that was last touched.
let moveLatest;
for (const steps of document.querySelectorAll(".steps")) {
  const slides = [...steps.querySelectorAll("section")];
  const [back, , on] = steps.querySelectorAll("button");
  const source = steps.parentElement.querySelector(".source");
  const opening = slides.findIndex(slide => !slide.hidden);
  let at = opening;
  const move = by => {
    slides[at].hidden = true;
    at = by ? Math.max(0, Math.min(slides.length - 1, at + by)) : opening;
    slides[at].hidden = false;
    back.disabled = at === 0;
    on.disabled = at === slides.length - 1;
    source.querySelector(".running")?.classList.remove("running");
    const line = source.children[slides[at].dataset.line - source.start];
    line?.classList.add("running");
    if (line) source.scrollTop = line.offsetTop - source.clientHeight / 2;
  };
  steps.querySelector("nav").hidden = false;
  steps.addEventListener("click", event => {
    moveLatest = move;
    if (event.target.dataset.by) move(Number(event.target.dataset.by));
  });
  move(0);
  moveLatest ??= move;
}
addEventListener("keydown", event => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || !moveLatest || event.altKey || event.ctrlKey || event.metaKey) return;
  moveLatest(by);
  event.preventDefault();
});
