// Adding a reading to a crux: in words alone, or as another reading with other figures.

import { field, hint, open } from "../dialog.js";
import { edit, h } from "../page.js";

export function addReading(row, cruxes) {
  const option = (each, n) => new Option(`${each.question} (${each.ruleset})`, n);
  const which = h("select", {}, cruxes.map(option));
  const known = h("ul");
  const name = h("input", { placeholder: "such as dealer-leads", autocapitalize: "off" });
  const text = h("textarea", { rows: 2 });
  const like = h("select");
  const figures = h("div");
  const posed = () => cruxes[which.value];

  which.onchange = () => {
    const readings = Object.entries(posed().readings);
    const item = ([id, { summary }]) => {
      const isDefault = id === posed().default && h("small", {}, " (the default)");
      return h("li", {}, h("div", {}, h("code", {}, id), " ", summary, isDefault));
    };
    known.replaceChildren(...readings.map(item));
    like.replaceChildren(
      new Option("Not at all: it is in words alone", ""),
      ...readings.map(([id]) => new Option(`As ${id} does, with the figures below`, id)),
    );
    like.onchange();
  };
  like.onchange = () => {
    const box = ([name, value]) =>
      field(name.replace(":", ": "), h("input", { name, defaultValue: String(value) }));
    const boxes = Object.entries(posed().readings[like.value]?.figures ?? {}).map(box);
    const none = like.value && !boxes.length && hint("That reading has no figures to change.");
    figures.replaceChildren(...(none ? [none] : boxes));
  };
  which.onchange();

  const body = [
    field("The crux", which),
    known,
    field("A name for your reading", name),
    field("Your reading, and why", text),
    field("How it runs", like),
    figures,
    hint("It changes no verdict, unless a check asks for it by name."),
  ];
  open(`Add a reading on ${row.id}`, body, () => {
    const boxes = [...figures.querySelectorAll("input")];
    const changed = boxes.filter((box) => box.value !== box.defaultValue);
    const { ruleset, crux } = posed();
    const said = { name: name.value, text: text.value, like: like.value };
    const given = changed.map((box) => `${box.name}=${box.value}`);
    return edit("add_reading", { clause: row.id, ruleset, crux, ...said, figures: given });
  });
  (cruxes.length > 1 ? which : name).focus();
}
