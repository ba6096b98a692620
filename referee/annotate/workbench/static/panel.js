// The panel of the chosen clause.

import * as dialogs from "./dialogs.js";
import { parts } from "./hooks.js";
import { link } from "./layers.js";
import { $, apply, ask, button, current, h, page } from "./page.js";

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
  for (const { element, draw, when } of parts.sections) {
    element.hidden = when ? !when(row) : false;
    if (!element.hidden) draw(row);
  }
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
    if (type === "parallel") return link(row, value);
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
