// The words that are selected in a clause, by their place in its text.

import { current } from "./core/state.js";

const CONTEXT = 48;
export const letters = (words) => words.replace(/\s/g, "").length;

// The page shows more than the clause's text, and spaces it otherwise, so letters are counted.
function lettersBefore(words, node, offset) {
  const range = new Range();
  range.setStart(words, 0);
  range.setEnd(node, offset);
  const part = range.cloneContents();
  for (const each of part.querySelectorAll(".apart")) each.remove();
  return letters(part.textContent);
}

export function selectedWords() {
  const [selection, row] = [getSelection(), current()];
  const words = document.querySelector("#text [aria-current].words, #text [aria-current] .words");
  if (selection.isCollapsed || !words) return null;
  const range = selection.getRangeAt(0);
  if (!range.intersectsNode(words)) return null;
  const places = [...row.text.matchAll(/\S/g)].map((match) => match.index);
  const count = (node, offset, otherwise) =>
    words.contains(node) ? lettersBefore(words, node, offset) : otherwise;
  const first = count(range.startContainer, range.startOffset, 0);
  const last = count(range.endContainer, range.endOffset, places.length) - 1;
  if (last < first) return null;
  const [start, end] = [places[first], places[last] + 1];
  const prefix = row.text.slice(Math.max(start - CONTEXT, 0), start);
  const suffix = row.text.slice(end, end + CONTEXT);
  return { clause: row.id, start, end, prefix, exact: row.text.slice(start, end), suffix };
}
