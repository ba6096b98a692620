// The text. Only a row that has changed is drawn again, so the focus and a selection survive.

import { unsaved } from "../core/unsaved.js";
import { $, choose, current, h, inTurn, page, rowOf } from "../page.js";
import { drawRow } from "./rows.js";

// The rows stand in sheets, and the browser lays out only the sheets that are in sight.
const SHEET = 40;
const lines = new WeakMap();
// Each sheet and each table, by the key of its first row.
const [sheets, tables] = [new Map(), new Map()];

function lineOf(row) {
  if (!lines.has(row)) {
    lines.set(row, drawRow(row));
    if (row.id) lines.get(row).onclick = () => inTurn(() => choose(row.id));
  }
  return lines.get(row);
}

function made(known, key, make) {
  if (!known.has(key)) known.set(key, make());
  return known.get(key);
}

// Gives a parent these children, and touches none that is in its place.
function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstChild;
  for (const child of children)
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
}

const newTable = () => h("div", { className: "table", tabIndex: 0 }, h("table", {}, h("tbody")));

function drawText() {
  const contents = new Map([[$("text"), []]]);
  const add = (parent, child) => made(contents, parent, () => []).push(child);
  let sheet, table;
  for (const row of page.rows) {
    if (!table || !row.cells || row.opens) {
      const isFull = !sheet || contents.get(sheet).length >= SHEET;
      const next = isFull ? made(sheets, row.key, () => h("div")) : sheets.get(row.key);
      if (next && next !== sheet) add($("text"), (sheet = next));
      table = row.cells && made(tables, JSON.stringify([row.key, row.aside]), newTable);
      add(sheet, table ?? lineOf(row));
    }
    if (table) add(table.firstChild.firstChild, lineOf(row));
  }
  for (const [parent, children] of contents) arrange(parent, children);
}

let chosen = { line: null, id: "" };

// The page scrolls when a clause is chosen, and not when another person edits.
function markChosen(scrolls) {
  const row = current();
  chosen.line?.removeAttribute("aria-current");
  if (!row) return;
  if (row.id !== chosen.id) setAddress(row.id);
  chosen = { line: lineOf(row), id: row.id };
  chosen.line.ariaCurrent = "true";
  if (scrolls) bringIntoSight(chosen.line);
}

function setAddress(id) {
  try {
    history.replaceState(null, "", `?source=${encodeURIComponent(page.source)}#${id}`);
  } catch {
    // Some browsers refuse a new address as often as a held key asks for one.
  }
}

function bringIntoSight(line) {
  const [{ top, bottom }, frame] = [line, $("text")].map((each) => each.getBoundingClientRect());
  const isFar = top > frame.bottom + frame.height / 2 || bottom < frame.top - frame.height / 2;
  line.scrollIntoView({ block: isFar && bottom - top < frame.height / 2 ? "center" : "nearest" });
}

let marked = [];

function markUnsaved() {
  for (const line of marked) delete line.dataset.state;
  marked = [];
  for (const [, { clause, error }] of unsaved()) {
    const line = rowOf(clause) && lineOf(rowOf(clause));
    if (line && line.dataset.state !== "failed") line.dataset.state = error ? "failed" : "unsaved";
    if (line) marked.push(line);
  }
}

addEventListener("edited", () => (drawText(), markChosen(false), markUnsaved()));
addEventListener("unsaved", markUnsaved);
matchMedia("(max-width: 860px)").onchange = () => markChosen(!page.view);
for (const name of ["chosen", "viewed"]) addEventListener(name, () => markChosen(!page.view));
