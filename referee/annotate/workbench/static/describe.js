// Crediting the source.

import { field, hint, open } from "./dialog.js";
import { addHeaderButton } from "./hooks.js";
import { ask, edit, h, isOwn } from "./page.js";

// Each field's label, and a word on how to fill it in.
const FIELDS = {
  title: ["Title"],
  short_title: ["Short title", "by which its clauses are cited"],
  authors: ["Author", "Surname, Given name; another"],
  date: ["Date of the text", "1914, about 1850, 1850-1860"],
  place: ["Place of publication"],
  publisher: ["Publisher"],
  editors: ["Editor", "Surname, Given name; another"],
  edition: ["Version of your edition"],
  url: ["Where it was found", "an address"],
  rights: ["Rights", "Public domain, or the terms"],
};
const STATUSES = {
  "": "As the rights say",
  free: "Free: any site may show it",
  restricted: "May be in copyright",
  unknown: "Not known",
};

async function describe() {
  const said = await ask("description", {});
  const written = (name) => [said[name]].flat().join("; ");
  const inputs = {};
  const parts = Object.entries(FIELDS).map(([name, [label, placeholder = ""]]) => {
    inputs[name] = h("input", { name, placeholder, value: written(name), autocomplete: "off" });
    return field(label, inputs[name]);
  });
  const choices = Object.entries(STATUSES).map(([value, words]) => new Option(words, value));
  const status = h("select", { name: "status" }, choices);
  status.value = said.status;
  inputs.rights.oninput = () => (status.value = "");

  // Only what was changed is sent, so that the rest stays as the header has it.
  function save() {
    const request = { fields: {} };
    for (const [name, { value }] of Object.entries(inputs)) {
      if (value === written(name)) continue;
      if (Array.isArray(said[name])) request[name] = value.split(";");
      else request.fields[name] = value;
    }
    if (status.value) request.fields.status = status.value;
    return edit("describe", request);
  }
  const form = h("div", { className: "description" }, parts, field("Status of the rights", status));
  open("Describe the source", [hint("The site and every citation take these words."), form], save);
}

addHeaderButton({
  key: "D",
  label: "Describe",
  about: "Describe the source: its author, date, editor and rights",
  task: describe,
  types: true,
  when: isOwn,
});
