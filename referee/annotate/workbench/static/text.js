// The text, a row for each clause.

import { parts } from "./hooks.js";
import { $, button, edit, h, inTurn, page } from "./page.js";

export const lines = new Map();

function drawRow(row, choose) {
  const line = h("span", { className: "line" }, row.opens !== false && row.line);
  if (!row.id) {
    const restore =
      row.was && button("Restore", () => edit("restore", { clause: row.was }).then(choose));
    return h(
      "div",
      { className: "row aside" },
      line,
      h("span", { className: "words" }, row.aside),
      restore,
    );
  }
  const pieces = row.pieces.map(([words, className, about]) => {
    const title = className === "corrected" ? `The source has: ${about}` : about;
    return className ? h("span", { className: className.replace("debris", "debris apart"), title }, words) : words;
  });
  const has = parts.rows.flatMap((part) => part.tags?.(row) ?? []);
  const states = ["row", row.kind, row.opens && "opens", row.suggested && "suggested"];
  const element = h(
    "div",
    { className: states.filter(Boolean).join(" "), onclick: () => inTurn(() => choose(row.id)) },
    line,
    h(
      "span",
      { className: "words", lang: page.language },
      row.label && h("b", { className: "label apart" }, `${row.label} `),
      pieces,
    ),
    h(
      "span",
      { className: "kind" },
      row.kind,
      row.suggested && "?",
      h("small", {}, has.filter(Boolean).join(", ")),
    ),
    row.translation && h("span", { className: "english" }, row.translation),
    parts.rows.map((part) => part.below?.(row)),
  );
  lines.set(row.id, element);
  return element;
}

let shape = "";
let drawn = [];

// Only the rows that changed are drawn again, so that the focus and a click under way survive.
export function drawText(choose) {
  const [before, now] = [drawn, page.rows.map((row) => ({ key: JSON.stringify(row), row }))];
  const ids = page.rows.map((row) => row.id).join();
  now.forEach((each, n) => {
    const old = ids === shape ? before[n] : undefined;
    each.element = old?.key === each.key ? old.element : drawRow(each.row, choose);
    if (old && old.element !== each.element) old.element.replaceWith(each.element);
  });
  if (ids !== shape) $("text").replaceChildren(...now.map((each) => each.element));
  [shape, drawn] = [ids, now];
}
