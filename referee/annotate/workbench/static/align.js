// Making a ruleset of a source: a clause's part of the panel, and the keys that lead further.

import { align, outline } from "./align/binding.js";
import { writeExample } from "./align/example.js";
import { withParent } from "./align/parent.js";
import { bindTable, givePrices, tableAt } from "./align/table.js";
import { described, isLeft, LABELS, runs } from "./align/words.js";
import "./align/rules.js";
import { addKey, addSection, addToRows, keyButton } from "./hooks.js";
import { apply, button, choose, clauses, current, h, isOwn, page, say } from "./page.js";

function chooseNextLeft() {
  const all = clauses();
  const next = [...all.slice(page.place + 1), ...all.slice(0, page.place + 1)].find(isLeft);
  if (next) choose(next.id);
  return next;
}

const labelAs = (label) =>
  withParent(async (parent) => {
    await apply("label", { label, parent });
    chooseNextLeft();
  });

const own = { when: isOwn };
const typing = { types: true, when: isOwn };
addKey("f", "Align it to a rule or a function", () => align(current()), typing);
addKey("w", "Write the outline of a new rule", () => outline(current()), typing);
addKey("b", "Bind this table, or the next, as a tariff", () => bindTable(tableAt(page.place)), {
  types: true,
  when: () => isOwn() && Boolean(tableAt(page.place)),
});
addKey("B", "Say which prices it gives", () => withParent((id) => givePrices(current(), id)), {
  types: true,
  when: () => isOwn() && !current().inTable,
});
addKey("e", "Write its worked example", () => writeExample(current()), {
  types: true,
  when: () => isOwn() && runs(current()),
});
addKey("E", "Label it as an example that the book gives", () => labelAs("example"), own);
addKey("M", "Label it as a rule that is not modelled", () => labelAs("not-modelled"), own);
addKey(
  "J",
  "Next clause that neither runs nor has a label",
  () => chooseNextLeft() || say("Every clause runs, has a label, or is no rule."),
  own,
);

function drawBinding(binding) {
  const [what, more] = described(binding);
  const remove = () =>
    binding.restates ? apply("withdraw", { rule: binding.restates }) : apply("unalign");
  const about = h("div", {}, what, h("div", { className: "faint" }, more));
  return h("li", {}, about, button("Remove", remove));
}

const list = h("ul", { id: "bindings" });
const heading = h("h3", {}, "Rule ", keyButton("f", "Align"), keyButton("w", "New rule"));
const tariff = keyButton("b", "Tariff");
const prices = keyButton("B", "Prices");
const example = keyButton("e", "Worked example");
const labels = [keyButton("E", "Is an example"), keyButton("M", "Not modelled")];
const buttons = h("div", { className: "buttons" }, tariff, prices, example, labels);

addSection({
  order: 30,
  when: isOwn,
  element: h("div", {}, heading, list, buttons),
  draw(row) {
    const line = (words, className, more) => h("li", { className }, h("div", {}, words), more);
    const remove = !row.inTable && button("Remove", () => apply("set_prices", { prices: {} }));
    const price = (name) => line(["In the tariff, as ", h("code", {}, name)], "", remove);
    list.replaceChildren(
      ...row.bindings.map(drawBinding),
      ...row.prices.map(price),
      ...row.flags.map((flag) => line(flag, "error")),
    );
    [tariff.hidden, prices.hidden] = [!row.inTable, row.inTable];
    example.hidden = !runs(row);
    for (const label of labels) label.hidden = runs(row);
  },
});

addToRows({
  tags: (row) => [
    row.flags.length ? "check figures" : runs(row) && (row.prices.length ? "tariff" : "aligned"),
    LABELS[row.bindings[0]?.label],
  ],
});
