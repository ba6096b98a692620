// Binding clauses to functions.

import { field, hint, open, options, picker, quoted } from "./dialog.js";
import { addKey, addSection, addToRows, keyButton } from "./hooks.js";
import { apply, ask, button, current, edit, h, isOwn, page } from "./page.js";

async function parents() {
  const rulesets = await ask("rulesets");
  const select = h("select", { disabled: Boolean(page.parent) }, options(Object.keys(rulesets)));
  select.value = page.parent || "boston";
  return [select, field(`The ruleset ${page.source} starts from`, select), rulesets];
}

const replacing = () => h("input", { placeholder: "such as boston.art17.no-duty-to-trump" });
const ids = (input) => input.value.split(/[\s,]+/).filter(Boolean);

async function align(row) {
  const [parent, parentField] = await parents();
  const [values, replaces] = [h("input"), replacing()];
  const others = picker(
    "A function, or a clause of the parent whose functions yours takes over",
    "",
    (words) => ask("others", { words, parent: parent.value }),
    (entry) => (values.value = entry?.values ?? ""),
  );
  parent.onchange = others.refresh;
  const more = [field("With the values", values), field("Also in place of the clauses", replaces)];
  open(`Align ${row.id}`, [quoted(row), parentField, ...others.parts, ...more], () => {
    const said = { values: values.value, replaces: ids(replaces), parent: parent.value };
    return edit("align", { clause: row.id, to: others.chosen(), ...said });
  });
}

async function outline(row) {
  const [parent, parentField, rulesets] = await parents();
  const [event, replaces] = [h("select", { autofocus: true }), replacing()];
  parent.onchange = () => {
    const verbs = rulesets[parent.value].map((verb) => new Option(`judges “${verb}”`, verb));
    event.replaceChildren(new Option("makes payments", ""), ...verbs);
  };
  parent.onchange();
  const about = hint("This writes a Python function and an example in your folder, to fill in.");
  const more = [field("The rule", event), field("In place of the clauses", replaces), about];
  open(`A new rule for ${row.id}`, [quoted(row), parentField, ...more], () => {
    const said = { event: event.value, replaces: ids(replaces), parent: parent.value };
    return edit("outline", { clause: row.id, ...said });
  });
}

function drawBinding(binding) {
  const values = Object.entries(binding.with ?? {}).map(
    ([name, value]) => `${name} = ${JSON.stringify(value)}`,
  );
  const more = [...values, binding.replaces && `in place of ${binding.replaces}`].filter(Boolean);
  const about = [h("code", {}, binding.function), h("div", { className: "faint" }, more.join(", "))];
  const remove = button("Remove", () => apply("unalign"));
  return h("li", {}, h("div", {}, about), remove);
}

const bindings = h("ul", { id: "bindings" });
const heading = h("h3", {}, "Function ", keyButton("f", "Align"), keyButton("w", "New rule"));
const typing = { types: true, when: isOwn };
addKey("f", "Align it to a function", () => align(current()), typing);
addKey("w", "Write the outline of a new rule", () => outline(current()), typing);
addSection({
  order: 30,
  when: isOwn,
  element: h("div", {}, heading, bindings),
  draw: (row) => bindings.replaceChildren(...row.bindings.map(drawBinding)),
});
addToRows({ tags: (row) => [row.bindings.length && "aligned"] });
