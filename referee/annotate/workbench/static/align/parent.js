// Choosing the ruleset that a source starts from.

import { field, hint, open, options } from "../dialog.js";
import { ask, h, page } from "../page.js";

export const ABOUT_PARENTS =
  "Your ruleset starts as a copy of one that already runs, its parent. Choose the nearest game.";

// What was last chosen on this page, since a parent is saved only with the first answer.
let lastChosen;

// The parent that stands is chosen, or else the one that the source's title or id names.
export async function parentField() {
  const rulesets = await ask("rulesets");
  const ids = Object.keys(rulesets);
  const words = `${page.title} ${page.source}`.toLowerCase().split(/[^\p{L}]+/u);
  const named = ids.findLast((id) => id.split("-").every((word) => words.includes(word)));
  const select = h("select", { disabled: Boolean(page.parent) }, options(ids));
  select.value = page.parent || lastChosen || named || ids[0];
  select.addEventListener("change", () => (lastChosen = select.value));
  return { select, rulesets, element: field(`The ruleset ${page.source} starts from`, select) };
}

// Runs a task with the parent, which is first asked for if there is none.
export async function withParent(task) {
  if (page.parent) return task(page.parent);
  const { select, element } = await parentField();
  open("Choose a parent", [hint(ABOUT_PARENTS), element], () => task(select.value));
}
