// The edits of the text that ask for more than a key.

import { field, hint, open, quoted } from "../dialog.js";
import { parts } from "../hooks.js";
import { ask, choose, edit, h, isOwn, page } from "../page.js";

const words = (tag, value) => h(tag, { value, defaultValue: value, lang: page.language });
const isChanged = (box) => box.value !== box.defaultValue;

// `save` is given the evidence.
function openCorrection(row, box, body, save) {
  const evidence = h("input");
  const kept = isOwn()
    ? "The source's own words are kept beside yours."
    : "Your reading is signed, and stands beside the editors'.";
  const added = parts.corrections.map((part) => part(row, box));
  const last = [field("Evidence (needed if a figure changes)", evidence), hint(kept)];
  open(`Correct ${row.id}`, [...added, ...body, ...last], () => save(evidence.value));
  (box ?? body[0].querySelector("textarea") ?? evidence).focus();
}

function cellBoxes(texts, nameOf) {
  const boxes = texts.map((text) => words("textarea", text));
  const fields = boxes.map((box, n) => field(nameOf(n), box));
  fields.forEach((each, n) => each.classList.toggle("long", texts[n].length > 10));
  const changed = () => boxes.flatMap((box, n) => (isChanged(box) ? [[n + 1, box.value]] : []));
  return [h("div", { className: "cells" }, fields), () => Object.fromEntries(changed())];
}

async function correctCells(row) {
  const clause = row.id;
  const [names, above] = [await ask("cells", { clause }), await ask("heads", { clause })];
  const texts = row.cells.map((cell) => cell.text);
  const [own, cells] = cellBoxes(texts, (n) => names[n] || `Cell ${n + 1}`);
  const [theirs, heads] = cellBoxes(above, (n) => `Head ${n + 1}`);
  const more = above.length && h("details", {}, h("summary", {}, "The table's heads"), theirs);
  openCorrection(row, null, [own, more], (evidence) =>
    edit("proofread", { clause, cells: cells(), heads: heads(), evidence }),
  );
}

export function correct(row) {
  if (row.cells && isOwn()) return correctCells(row);
  const [text, label] = [words("textarea", row.text), words("input", row.label)];
  const body = [field("Reading", text), row.label && isOwn() && field("Its number", label)];
  openCorrection(row, text, body, (evidence) => {
    const request = { clause: row.id, evidence };
    if (!isOwn()) return edit("correct", { ...request, wrong: row.text, right: text.value });
    if (isChanged(text)) Object.assign(request, { text: text.value, was: row.text });
    if (isChanged(label)) request.label = label.value;
    return edit("proofread", request);
  });
}

export function acceptCorrection(row, { words, value, key }) {
  openCorrection(row, null, [hint(`${words} → ${value}`)], (evidence) =>
    edit("accept", { clause: row.id, key, evidence }),
  );
}

export function split(row) {
  const words = row.text.split(" ");
  if (words.length < 2) throw new Error(`${row.id} has only one word.`);
  const spans = words.map((word, n) => h("span", { onclick: () => cutAt(n) }, `${word} `));
  let at;
  function cutAt(n) {
    at = Math.max(1, Math.min(n, words.length - 1));
    spans.forEach((span, n) => {
      span.className = n < at ? "word" : n > at ? "word second" : "word second chosen";
    });
  }
  const afterStop = (n) => n > 0 && /[,;:.!?]$/.test(words[n - 1]);
  const stops = [...words.keys()].filter(afterStop);
  cutAt(stops[0] ?? 1);
  const moves = {
    ArrowLeft: () => at - 1,
    ArrowRight: () => at + 1,
    ArrowUp: () => stops.findLast((n) => n < at) ?? 1,
    ArrowDown: () => stops.find((n) => n > at) ?? at,
  };
  open(
    `Split ${row.id}`,
    [
      h("p", { className: "quoted", lang: page.language }, spans),
      hint("Choose the new clause's first word: ← → by word, ↑ ↓ by punctuation, or click."),
    ],
    () => edit("split", { clause: row.id, at: words.slice(at).join(" ") }),
    (event) => moves[event.key] && (event.preventDefault(), cutAt(moves[event.key]())),
  );
}

export function rename(row) {
  const id = h("input", { placeholder: "such as must-trump" });
  open(`Rename ${row.id}`, [quoted(row), field(`New id, after “${page.source}.”`, id)], async () =>
    choose(await edit("rename", { clause: row.id, id: id.value.trim() })),
  );
}
