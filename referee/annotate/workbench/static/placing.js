// Annotations that have lost their words: each beside its likeliest clauses, with what differs.

import { field, hint, open, options, picker } from "./dialog.js";
import { addView } from "./hooks.js";
import { ask, button, clauses, edit, h, isOwn, page } from "./page.js";

const MOST_FOUND = 30;
const element = h("div", { id: "placing" });
// The place in the list, what is there, and which of its candidates is chosen.
let [at, item, chosen] = [0, null, 0];

const others = () => page.sources.filter((id) => id !== page.source);
const keyed = (label, key, task) => button([label, " ", h("kbd", {}, key)], task);

async function draw() {
  at = Math.max(0, Math.min(at, page.unplaced - 1));
  const [found] = await ask("unplaced", { start: at, stop: at + 1 });
  if (found?.old !== item?.old) chosen = 0;
  item = found;
  show();
}

function show() {
  const body = item ? leftover() : [hint("Every annotation has its place.")];
  element.replaceChildren(h("h2", {}, "Annotations without a place"), ...body, ...tools());
  // A button that was drawn over has taken the focus with it.
  if (document.activeElement === document.body) element.closest("[tabindex]")?.focus();
}

function words(runs) {
  const run = ([text, weight]) => (weight ? h("mark", { className: weight }, text) : text);
  return h("p", { className: "quoted", lang: page.language }, runs.map(run));
}

function leftover() {
  const candidate = item.candidates[chosen];
  const piece = ([name, text]) => h("li", {}, h("div", {}, h("b", {}, name), text && `: ${text}`));
  const was = [
    h("h3", {}, h("code", {}, item.old), h("small", {}, `${at + 1} of ${page.unplaced}`)),
    words(candidate?.was ?? [[item.words]]),
    h("ul", {}, item.work.map(piece)),
  ];
  const now = [
    h("h3", {}, item.at ? "The rest is on" : "Likeliest clauses"),
    candidate ? h("ul", { className: "candidates" }, item.candidates.map(choice)) : null,
    !candidate?.changes && item.doubt && hint(`Not placed, since ${item.doubt}.`),
  ];
  const place = keyed(candidate?.has.length ? "Add to what it has" : "Place here", "p", placeChosen);
  place.className = "chief";
  const buttons = [
    candidate && !item.at && place,
    !item.at && keyed("Another clause", "o", seek),
    keyed("Give up", "x", giveUp),
    Object.assign(keyed("Previous", "k", () => step(-1)), { disabled: !at }),
    Object.assign(keyed("Next", "j", () => step(1)), { disabled: at + 1 >= page.unplaced }),
  ];
  const kept = item.older ? `leaves them with ${item.older}` : "removes them";
  return [
    h("div", { className: "buttons" }, buttons),
    h("div", { className: "sides" }, h("section", {}, was), h("section", {}, now)),
    hint(`Giving up ${kept}. Undo takes back either answer.`),
  ];
}

function choice({ id, likeness, changes, has, now }, n) {
  const radio = h("input", { type: "radio", name: "candidate", checked: n === chosen });
  radio.onchange = () => pick(n);
  const warnings = [changes && `Take care, ${changes}.`, has[0] && `It has its own ${has[0]}.`];
  const head = h("label", {}, radio, h("code", {}, id), h("small", {}, `${likeness}% alike`));
  const care = warnings.filter(Boolean).join(" ");
  const notes = n === chosen && care && h("p", { className: "warning" }, care);
  const className = n === chosen ? "chosen" : "";
  return h("li", { className, onclick: () => pick(n) }, h("div", {}, head, words(now), notes));
}

function pick(n) {
  if (item?.candidates[n] && n !== chosen) ((chosen = n), show());
}

function step(by) {
  at += by;
  return draw();
}

async function placeChosen() {
  const candidate = item?.candidates[chosen];
  if (!candidate || item.at) return;
  await edit("place", { old: item.old, clause: candidate.id, join: candidate.has.length > 0 });
}

function seek() {
  if (!item || item.at) return;
  const matches = (typed) => (row) =>
    `${row.id} ${row.text}`.toLowerCase().includes(typed.trim().toLowerCase());
  const found = picker("Its words, or its id", "", (typed) =>
    clauses().filter(matches(typed)).slice(0, MOST_FOUND),
  );
  const { old } = item;
  const body = [words([[item.words]]), ...found.parts, hint("This adds to what the clause has.")];
  open(`Place ${old}`, body, () => edit("place", { old, clause: found.chosen(), join: true }));
}

const giveUp = () => item && edit("give_up", { old: item.old });

function bring() {
  const older = h("select", { autofocus: true }, options(others()));
  const about = hint("Its annotations move here, and its kinds and corrections are copied.");
  const save = () => edit("reanchor", { older: older.value });
  open("Bring annotations", [field("An earlier import of this text", older), about], save);
}

function tools() {
  const buttons = [
    item && button("Place all that are certain", () => edit("reanchor", {})),
    page.unplaced > page.adrift.length && button("Give up all", () => edit("give_up_all", {})),
    others().length > 0 && keyed("Bring from an earlier import", "b", bring),
  ].filter(Boolean);
  return buttons.length ? [h("div", { className: "buttons all" }, buttons)] : [];
}

addView({
  key: "P",
  label: () => (page.unplaced ? `Place ${page.unplaced}` : "Re-anchor"),
  about: "Place annotations that have lost their words",
  when: () => isOwn() && (page.unplaced > 0 || others().length > 0),
  element,
  draw,
  keys: {
    p: ["Place them on the chosen clause", placeChosen],
    o: ["Place them on another clause", seek],
    x: ["Give them up", giveUp],
    j: ["Next", () => step(1)],
    k: ["Previous", () => step(-1)],
    ArrowDown: ["Choose the next clause", () => pick(chosen + 1)],
    ArrowUp: ["Choose the clause before", () => pick(chosen - 1)],
    b: ["Bring annotations from an earlier import", () => others().length && bring()],
  },
});
