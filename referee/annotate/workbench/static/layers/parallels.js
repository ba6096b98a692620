// The clauses that say the same as this one, or differ from it.

import { field, open, picker, quoted } from "../dialog.js";
import { addKey, addSection, keyButton } from "../hooks.js";
import { apply, ask, button, current, edit, h } from "../page.js";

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

function drawParallel(row, { clauses, relation, topic }, last) {
  const others = h("code", {}, clauses.filter((id) => id !== row.id).join(", "));
  const about = h("div", {}, others, h("div", { className: "faint" }, `${relation}: ${topic}`));
  return h("li", {}, about, last);
}

const parallels = h("ul", { id: "parallels" });
addKey("l", "Link a parallel", () => link(current()), { types: true });
addSection({
  order: 40,
  element: h("div", {}, h("h3", {}, "Parallels ", keyButton("l", "Link")), parallels),
  draw(row) {
    const remove = (parallel) => button("Remove", () => apply("unlink", { parallel }));
    const theirs = (each) => drawParallel(row, each, h("small", {}, "the editors'"));
    parallels.replaceChildren(
      ...Object.entries(row.parallels).map(([name, each]) => drawParallel(row, each, remove(name))),
      ...(row.editors?.parallels ?? []).map(theirs),
    );
  },
});
