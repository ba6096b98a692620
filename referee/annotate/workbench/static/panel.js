// The panel of the chosen clause.

import * as dialogs from "./dialogs.js";
import { $, apply, ask, button, current, edit, h, inTurn, page } from "./page.js";

const quoted = (words) => h("span", { className: "quoted", lang: page.language }, words);

export function drawPanel(row) {
  $("clause-id").textContent = row.id;
  $("clause-state").textContent =
    `${row.line && `line ${row.line} · `}${row.suggested ? "suggested" : "accepted"}`;
  $("accept").disabled = !row.suggested;
  for (const kind of $("kinds").children) {
    kind.ariaPressed = kind.value === row.kind && !row.suggested;
    kind.className = kind.value === row.kind && row.suggested ? "guess" : "";
  }
  for (const name of ["translation", "note"]) {
    const box = $(name);
    // What is being typed, or could not be saved, is never drawn over.
    if (box.clause !== row.id || box.value === box.shown)
      box.value = unsaved.get(`${name} ${row.id}`) ?? row[name];
    Object.assign(box, { clause: row.id, shown: row[name] });
  }
  const binding = (each) => {
    const values = Object.entries(each.with ?? {}).map(
      ([name, value]) => `${name} = ${JSON.stringify(value)}`,
    );
    const more = [...values, each.replaces && `in place of ${each.replaces}`]
      .filter(Boolean)
      .join(", ");
    const about = h(
      "div",
      {},
      h("code", {}, each.function),
      h("div", { className: "faint" }, more),
    );
    return h(
      "li",
      {},
      about,
      button("Remove", () => apply("unalign")),
    );
  };
  const parallel = ([name, each]) => {
    const others = h("code", {}, each.clauses.filter((id) => id !== row.id).join(", "));
    const about = h(
      "div",
      {},
      others,
      h("div", { className: "faint" }, `${each.relation}: ${each.topic}`),
    );
    return h(
      "li",
      {},
      about,
      button("Remove", () => apply("unlink", { parallel: name })),
    );
  };
  $("bindings").replaceChildren(...row.bindings.map(binding));
  $("parallels").replaceChildren(...Object.entries(row.parallels).map(parallel));
  drawSuggestions(row);
}

let pause;
let keepFocus = false;

function drawSuggestions(row) {
  const list = $("suggestions");
  const note = (words) => h("li", { className: "faint" }, words);
  keepFocus ||= list.contains(document.activeElement);
  list.replaceChildren(note("Reading…"));
  clearTimeout(pause);
  pause = setTimeout(async () => {
    const found = await ask("suggest", { clause: row.id }).catch((error) => error);
    if (row !== current()) return;
    const items = found.message
      ? [note(found.message)]
      : found.map((each) => drawSuggestion(row, each));
    list.replaceChildren(...(items.length ? items : [note("Nothing.")]));
    if (keepFocus && document.activeElement === document.body)
      list.querySelector("button")?.focus();
    keepFocus = false;
  }, 120);
}

function drawSuggestion(row, suggestion) {
  const { type, value, words, key } = suggestion;
  const said = {
    kind: [value, words && [" from ", quoted(words)]],
    term: [quoted(words), h("small", {}, ` in the glossary as ${value}`)],
    split: ["before ", quoted(`${value}…`)],
    correction: [quoted(words), " → ", quoted(value)],
    parallel: [h("code", {}, value), h("div", { className: "quoted", title: words }, words)],
  }[type] ?? [quoted(words), ` = ${value}`];
  const accept = () => {
    if (type === "parallel") return dialogs.link(row, value);
    if (type === "correction" && /\d/.test(value)) return dialogs.correct(row, suggestion);
    return apply("accept", { key });
  };
  const about = h("div", {}, h("small", {}, `${type} `), said.flat());
  const yes = button(type === "parallel" ? "Link" : "Yes", accept);
  return h(
    "li",
    {},
    about,
    yes,
    button("No", () => apply("reject", { key })),
  );
}

const unsaved = new Map();

function saveOnLeaving(name, operation) {
  const box = $(name);
  box.onblur = () => {
    const [clause, text] = [box.clause, box.value];
    if (text === box.shown) return;
    unsaved.set(`${name} ${clause}`, text);
    inTurn(async () => {
      await edit(operation, { clause, text });
      unsaved.delete(`${name} ${clause}`);
      if (box.clause === clause && box.value === text) box.value = box.shown;
    });
  };
}

saveOnLeaving("translation", "translate");
saveOnLeaving("note", "note");
addEventListener("beforeunload", (event) => {
  const isTyping = [$("translation"), $("note")].some(
    (box) => box.clause && box.value !== box.shown,
  );
  if (isTyping || unsaved.size) event.preventDefault();
});
