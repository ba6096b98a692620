// Translations, notes and parallels.

import { box } from "./box.js";
import { field, open, picker, quoted } from "./dialog.js";
import { addKey, addSection, addToRows, keyButton } from "./hooks.js";
import { apply, ask, button, current, edit, h } from "./page.js";

export function link(row, other = "") {
  const others = picker("The other clause: words of its id, text or translation", other, (words) =>
    ask("others", { words }),
  );
  const relation = h(
    "select",
    {},
    new Option("say the same", "same"),
    new Option("differ", "differs"),
  );
  const topic = h("input", { placeholder: "such as: The duty to trump" });
  const body = [
    quoted(row),
    ...others.parts,
    field("They", relation),
    field("On the topic", topic),
  ];
  open(`Link ${row.id} to a parallel`, body, () => {
    const said = { relation: relation.value, topic: topic.value };
    return edit("link", { clause: row.id, other: others.chosen(), ...said });
  });
  if (other) topic.focus();
}

const translation = box({ label: "Translation", key: "t", call: "translate", lang: "en" });
const note = box({ label: "Note", key: "o", call: "note" });
addKey("t", "Translate it; Enter saves, Esc gives up", translation.focus, { types: true });
addKey("o", "Write a note", note.focus, { types: true });
addSection({
  order: 20,
  element: h("div", {}, translation.element, note.element),
  draw(row) {
    translation.show({ clause: row.id }, row.translation);
    note.show({ clause: row.id }, row.note);
  },
});

function drawParallel(row, name, { clauses, relation, topic }) {
  const others = h("code", {}, clauses.filter((id) => id !== row.id).join(", "));
  const about = h("div", {}, others, h("div", { className: "faint" }, `${relation}: ${topic}`));
  const remove = button("Remove", () => apply("unlink", { parallel: name }));
  return h("li", {}, about, remove);
}

const parallels = h("ul", { id: "parallels" });
addKey("l", "Link a parallel", () => link(current()), { types: true });
addSection({
  order: 40,
  element: h("div", {}, h("h3", {}, "Parallels ", keyButton("l", "Link")), parallels),
  draw: (row) =>
    parallels.replaceChildren(
      ...Object.entries(row.parallels).map((each) => drawParallel(row, ...each)),
    ),
});
addToRows({
  tags: (row) => [row.note && "note", Object.keys(row.parallels).length && "linked"],
});
