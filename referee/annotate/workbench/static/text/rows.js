// One row of the text: a clause, a table's row, or words that stand apart.

import { button, classes, h } from "../core/dom.js";
import { parts } from "../hooks.js";
import { choose, edit, isOwn, page } from "../page.js";
import { letters } from "../selection.js";

const APART = ["debris", "aside", "turn"];

// Gives a function that cuts each next run of a row's words where a mark begins or ends.
function marker(row) {
  const at = (offset) => letters(row.text.slice(0, offset));
  const marks = (row.id ? parts.rows : [])
    .flatMap((part) => part.marks?.(row) ?? [])
    .map(({ start, end, title }) => ({ start: at(start), end: at(end), title }));
  if (!marks.length) return (words) => words;
  let count = 0;
  return (words) => {
    const runs = [];
    for (const sign of words.split("")) {
      const isSpace = !letters(sign);
      const over = marks.filter(({ start, end }) => start + isSpace <= count && count < end);
      const title = over.length ? over.map((mark) => mark.title).join("\n") : null;
      if (runs.at(-1)?.title === title) runs.at(-1).words += sign;
      else runs.push({ title, words: sign });
      count += !isSpace;
    }
    return runs.map(({ title, words }) => (title === null ? words : h("mark", { title }, words)));
  };
}

const drawPieces = (pieces, marked) =>
  pieces.map(([words, style, about]) => {
    if (!style) return marked(words);
    const title = style === "corrected" ? `The source has: ${about}` : about;
    if (!APART.includes(style)) return h("span", { className: style, title }, marked(words));
    if (style === "turn") return h("span", { className: "turn apart", title: `Page ${about}` });
    const role = style === "aside" && h("small", {}, `${about}: `);
    return h("span", { className: `${style} apart`, title }, role, words);
  });

function drawMargin(row, tag) {
  const pages = row.pages.map((number) => h("b", { className: "page" }, `p. ${number}`));
  const line = !pages.length && row.opens !== false && row.line;
  return h(tag, { className: "line apart" }, pages, line);
}

function drawKind(row) {
  if (!row.id) {
    const restore = () => edit("restore", { clause: row.was }).then(choose);
    return [row.role, row.was && isOwn() && button("Restore", restore)];
  }
  const tags = parts.rows.flatMap((part) => part.tags?.(row) ?? []).filter(Boolean);
  return [row.kind || "kind", row.suggested && "?", h("small", {}, tags.join(", "))];
}

function drawBelow(row) {
  const english = row.editors?.translation ?? row.translation;
  const added = row.id && parts.rows.map((part) => part.below?.(row));
  return [english && h("span", { className: "english", lang: "en" }, english), added];
}

function drawTableRow(row, className) {
  const marked = marker(row);
  const cell = ({ head, columns, rows, pieces }) => {
    const element = h(head ? "th" : "td", { colSpan: columns, rowSpan: rows, lang: page.language });
    if (head) element.scope = row.heads ? "col" : "row";
    element.append(...drawPieces(pieces, marked).flat());
    return element;
  };
  const kind = h("td", { className: "kind apart" }, drawKind(row), drawBelow(row));
  const cells = [drawMargin(row, "td"), row.cells.map(cell), kind];
  return h("tr", { className: `${className} words` }, cells);
}

export function drawRow(row) {
  const isAside = !row.id && !row.heads;
  const states = [row.opens && "opens", row.suggested && "suggested", row.was && "struck"];
  const className = classes("row", row.kind, isAside && "aside", ...states);
  if (row.cells) return drawTableRow(row, className);
  const label = row.label && h("b", { className: "label apart" }, `${row.label} `);
  const words = row.id ? [label, drawPieces(row.pieces, marker(row))] : row.aside;
  return h(
    "div",
    { className },
    drawMargin(row, "span"),
    h("span", { className: "words", lang: page.language }, words),
    h("span", { className: "kind" }, drawKind(row)),
    drawBelow(row),
  );
}
