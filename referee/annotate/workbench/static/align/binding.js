// The dialogs that bind one clause: to what exists, or to a function yet to be written.

import { field, hint, open, picker, quoted } from "../dialog.js";
import { ask, edit, h, page } from "../page.js";
import { figureFields } from "./figures.js";
import { parentField } from "./parent.js";
import { asText, described, flattened } from "./words.js";

const AS_IT_STANDS = "as it stands";

// The rules of the parent are offered as one types.
function replacing(parent) {
  const input = h("input", { placeholder: "none" });
  const list = h("datalist", { id: "parent-rules" });
  input.setAttribute("list", list.id);
  input.onfocus = async () => {
    const { groups } = await ask("survey", { parent: parent.value }).catch(() => ({ groups: [] }));
    const rules = groups.flatMap((group) => group.rules);
    list.replaceChildren(...rules.map((rule) => new Option(rule.english, rule.id)));
  };
  const element = field("In place of the parent's rules", [input, list]);
  return { input, element, ids: () => input.value.split(/[\s,]+/).filter(Boolean) };
}

// An alignment that stands is chosen at first, so that Enter saves no other.
async function choicesFor(row, words, parent) {
  const seek = (sought) => ask("others", { words: sought, parent, clause: row.id });
  if (words || !row.bindings.length) return seek(words);
  const said = row.bindings.map(described).map(([what, more]) => h("span", {}, what, " ", more));
  const found = [{ id: AS_IT_STANDS, text: said.map((each) => each.textContent).join(" · ") }];
  const isAlone = row.bindings.filter((each) => each.function).length === 1;
  for (const id of row.bindings.map((each) => each.restates ?? (isAlone && each.function)))
    if (id) found.push(...(await seek(id)).filter((each) => each.id === id));
  return [...found, ...(await seek("")).filter(({ id }) => !found.some((each) => each.id === id))];
}

function figuresOf(binding, fields) {
  const named = (key) => fields.find(({ name }) => key === name || key.endsWith(`.${name}`))?.name;
  const values = flattened(binding.with).map(([key, value]) => [named(key), asText(value)]);
  return Object.fromEntries(values);
}

export async function align(row) {
  const parent = await parentField();
  const [figures, replaces] = [figureFields(), replacing(parent.select)];
  function show(entry = {}) {
    const { id, fields = [] } = entry;
    const bound = id && row.bindings.find((each) => id === (each.restates ?? each.function));
    figures.show(fields, bound ? figuresOf(bound, fields) : entry.figures);
    replaces.input.value = asText(bound?.replaces ?? "");
    replaces.element.hidden = id === AS_IT_STANDS;
  }
  const others = picker(
    "A rule of the parent that it states, another variant's rule, or a function",
    "",
    (words) => choicesFor(row, words, parent.select.value),
    show,
  );
  parent.select.onchange = others.refresh;
  const parts = [...others.parts, figures.element, replaces.element];
  open(`Align ${row.id}`, [quoted(row), !page.parent && parent.element, ...parts], async () => {
    if (others.chosen() === AS_IT_STANDS) return;
    const said = { to: others.chosen(), figures: figures.changed(), replaces: replaces.ids() };
    await edit("align", { clause: row.id, parent: parent.select.value, beside: true, ...said });
  });
}

export async function outline(row) {
  const { select, element, rulesets } = await parentField();
  const [event, replaces] = [h("select", { autofocus: true }), replacing(select)];
  select.onchange = () => {
    const verbs = rulesets[select.value].map((verb) => new Option(`judges “${verb}”`, verb));
    event.replaceChildren(new Option("makes payments", ""), ...verbs);
  };
  select.onchange();
  const about = hint("This writes a Python function and an example in your folder, to fill in.");
  const more = [!page.parent && element, field("The rule", event), replaces.element, about];
  open(`A new rule for ${row.id}`, [quoted(row), ...more], () => {
    const said = { event: event.value, replaces: replaces.ids(), parent: select.value };
    return edit("outline", { clause: row.id, ...said });
  });
}
