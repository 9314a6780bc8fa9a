// Sorts the class by a column, and the other way round at a second click.
const headings = [...document.querySelectorAll("th")];
const body = document.querySelector("tbody");
const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
headings.forEach((heading, column) => heading.addEventListener("click", () => {
  const ascends = heading.getAttribute("aria-sort") !== "ascending";
  headings.forEach(other => other.removeAttribute("aria-sort"));
  heading.setAttribute("aria-sort", ascends ? "ascending" : "descending");
  const text = row => row.cells[column].textContent;
  body.append(...[...body.rows].sort((one, other) => compare(text(one), text(other)) * (ascends ? 1 : -1)));
}));
