// The panel of the chosen clause, and the edits that cut and label it.

import { explain } from "../core/dom.js";
import { addKey, isOffered, keyButton, parts } from "../hooks.js";
import { $, apply, current, isOwn, page, say } from "../page.js";
import { correct, rename, split } from "./dialogs.js";
import { step } from "./moving.js";

async function accept() {
  if (!current().kind) throw new Error("Its suggested kind was rejected: choose another, 1 to 0.");
  if (current().suggested) await apply("accept");
  step(1);
}

const canCut = () => isOwn() && !current().cells;
const typing = (task, when) => [() => task(current()), { types: true, when }];
const EDITS = [
  ["a", "Accept", "Accept the clause and go on; 1 to 0 give it a kind", accept, { when: isOwn }],
  ["c", "Correct", "Correct its words", ...typing(correct)],
  ["s", "Split", "Split it", ...typing(split, canCut)],
  ["m", "Merge next", "Merge the next clause into it", () => apply("merge"), { when: canCut }],
  ["x", "Set aside", "Set it aside, as no clause", () => apply("set_aside"), { when: isOwn }],
  ["i", "Rename", "Rename it", ...typing(rename, isOwn)],
];
for (const [key, label, ...rest] of EDITS) {
  addKey(key, ...rest);
  $("edits").append(keyButton(key, label));
}
const acceptButton = Object.assign($("edits").firstChild, { id: "accept", className: "chief" });

function addKinds() {
  page.kinds.forEach((kind, n) => {
    const key = String((n + 1) % 10);
    addKey(key, "", () => apply("set_kind", { kind }), { when: isOwn });
    $("kinds").append(Object.assign(keyButton(key, kind), { value: kind }));
  });
}

function drawPanel() {
  const row = current();
  $("panel").hidden = !row;
  if (!row || page.view) return;
  const state = page.builtIn ? row.kind : row.suggested ? "suggested" : "accepted";
  const place = [row.page && `page ${row.page}`, row.line && `line ${row.line}`, state];
  if ($("clause-id").textContent !== row.id) $("panel").scrollTop = 0;
  $("clause-id").textContent = row.id;
  $("clause-state").textContent = place.filter(Boolean).join(" · ");
  for (const each of $("edits").children) each.hidden = !isOffered(each.dataset.key);
  acceptButton.disabled = !row.suggested || !row.kind;
  $("kinds").hidden = page.builtIn;
  for (const kind of $("kinds").children) {
    kind.ariaPressed = kind.value === row.kind && !row.suggested;
    kind.className = kind.value === row.kind && row.suggested ? "guess" : "";
  }
  for (const section of parts.sections)
    drawSection(section, row).catch((error) => say(explain(error), true));
}

async function drawSection({ element, draw, when }, row) {
  element.hidden = when ? !when(row) : false;
  if (!element.hidden) await draw(row);
}

addEventListener("edited", addKinds, { once: true });
for (const name of ["edited", "chosen", "viewed"]) addEventListener(name, drawPanel);
