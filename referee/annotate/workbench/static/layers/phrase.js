// A note on some words of a clause, which are chosen by mouse or by keyboard.

import { field, hint, open } from "../dialog.js";
import { edit, h, page } from "../page.js";
import { selectedWords } from "../selection.js";
import { mine } from "./own.js";

const WORD = /[\p{L}\p{M}\p{N}]+|\S/gu;

export function noteOnWords(row) {
  const selected = selectedWords();
  const words = [...row.text.matchAll(WORD)].map((w) => [w.index, w.index + w[0].length]);
  const shown = h("p", { id: "phrase", className: "quoted", lang: page.language, tabIndex: 0 });
  const chosen = h("output", { className: "faint" });
  const text = h("textarea", { rows: 3, defaultValue: "" });
  // The phrase runs from the word `anchor` to the word `at`, in either direction.
  let [anchor, at, start, end] = [0, 0, 0, 0];

  function show(span) {
    [start, end] = span;
    const cuts = [...new Set([0, ...words.flat(), ...span])].sort((a, b) => a - b);
    const piece = (from, n) => {
      const onclick = (event) => move(wordAt(from), event.shiftKey);
      const tag = start <= from && from < end ? "mark" : "span";
      return h(tag, { onclick }, row.text.slice(from, cuts[n + 1]));
    };
    shown.replaceChildren(...cuts.slice(0, -1).map(piece));
    const exact = row.text.slice(start, end);
    chosen.value = `On “${exact}”`;
    // One has one note on a phrase, so an earlier one is shown before it is changed.
    const isHere = ({ here }) => here?.before.length === start && here.exact === exact;
    if (text.value === text.defaultValue)
      text.value = text.defaultValue = mine(row, "note").find(isHere)?.text ?? "";
  }
  const wordAt = (index) => words.findLastIndex(([first]) => first <= index);
  function move(n, isExtending) {
    at = Math.max(0, Math.min(n, words.length - 1));
    if (!isExtending) anchor = at;
    show([words[Math.min(anchor, at)][0], words[Math.max(anchor, at)][1]]);
  }
  shown.onkeydown = (event) => {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: words.length }[event.key];
    if (to === undefined && event.key !== "Enter") return;
    event.preventDefault();
    to === undefined ? text.focus() : move(to, event.shiftKey);
  };

  const help = hint("Choose the words by ← → or a click, with Shift to take more. Then Enter.");
  open(`Note on words of ${row.id}`, [shown, help, chosen, field("Note", text)], () => {
    if (!text.value.trim() && !text.defaultValue) throw new Error("Write the note first.");
    const phrase = { before: row.text.slice(0, start), on: row.text.slice(start, end) };
    return edit("note", { clause: row.id, ...phrase, text: text.value });
  });
  if (selected) [anchor, at] = [wordAt(selected.start), wordAt(selected.end - 1)];
  show(selected ? [selected.start, selected.end] : words[0]);
  (selected ? text : shown).focus();
}
