"use strict";

// The first number of a cell such as "+1.2 to +3.4", "<0.1%" or "10,000". A dash has none.
function figure(text) {
  return parseFloat(text.replace(/[,<>]/g, ""));
}

function sortBy(header) {
  const body = header.closest("table").tBodies[0];
  const numeric = header.classList.contains("n");
  const now = header.getAttribute("aria-sort");
  const descending = now ? now === "ascending" : numeric;
  const direction = descending ? -1 : 1;
  const text = (row) => row.cells[header.cellIndex].textContent;
  const rows = Array.from(body.rows).sort((one, other) => {
    if (!numeric) return direction * text(one).localeCompare(text(other), undefined, { numeric: true });
    const [a, b] = [figure(text(one)), figure(text(other))];
    return isNaN(a) || isNaN(b) ? isNaN(a) - isNaN(b) : direction * (a - b);
  });
  body.append(...rows);
  for (const each of header.parentElement.cells) each.removeAttribute("aria-sort");
  header.setAttribute("aria-sort", descending ? "descending" : "ascending");
}

for (const header of document.querySelectorAll("th")) {
  if (!header.textContent) continue;
  const button = document.createElement("button");
  button.append(...header.childNodes);
  header.append(button);
  header.addEventListener("click", () => sortBy(header));
}

// A card's stats and text appear under its name, wherever that is pointed at, tapped or tabbed to.
function peek(event) {
  const box = document.getElementById("peek");
  const name = event.target.closest("a.card");
  const face = name && document.querySelector(name.hash);
  box.hidden = !face;
  if (!face) return;
  if (event.type === "click") event.preventDefault();
  box.replaceChildren(...face.cloneNode(true).childNodes);
  const place = name.getBoundingClientRect();
  const room = document.documentElement.clientWidth - box.offsetWidth - 8;
  box.style.left = `${scrollX + Math.max(8, Math.min(place.left, room))}px`;
  box.style.top = `${scrollY + place.bottom + 6}px`;
}

for (const type of ["mouseover", "focusin", "click"]) document.body.addEventListener(type, peek);

addEventListener("beforeprint", () => {
  const closed = document.querySelectorAll("details.printed:not([open])");
  closed.forEach((details) => (details.open = true));
  addEventListener("afterprint", () => closed.forEach((details) => (details.open = false)), { once: true });
});
