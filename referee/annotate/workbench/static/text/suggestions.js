// What is suggested for the chosen clause, and answering it.

import { explain } from "../core/dom.js";
import { keyOf } from "../core/keys.js";
import { addKey, addSection } from "../hooks.js";
import { link } from "../layers.js";
import { ask, button, edit, h, isOwn, page } from "../page.js";
import { acceptCorrection } from "./dialogs.js";

// Someone who is only passing through a clause asks nothing of the server.
const PAUSE = 120;
const list = h("ul", { id: "suggestions" });
const quoted = (words) => h("span", { className: "quoted", lang: page.language }, words);
const note = (words, className = "faint") => h("li", { className }, words);
let shown, pause, wantsFocus;

function draw(row) {
  if (row === shown) return;
  wantsFocus = row.id === shown?.id && (wantsFocus || list.contains(document.activeElement));
  shown = row;
  list.replaceChildren(note("Reading…"));
  clearTimeout(pause);
  pause = setTimeout(() => read(row), PAUSE);
}

async function read(row) {
  const items = await ask("suggest", { clause: row.id }).then(
    (found) => found.map((each) => drawSuggestion(row, each)),
    (error) => [note(explain(error), "error")],
  );
  if (row !== shown) return;
  list.replaceChildren(...(items.length ? items : [note("Nothing.")]));
  if (wantsFocus && document.activeElement === document.body) focus();
  wantsFocus = false;
}

function focus() {
  wantsFocus = true;
  list.querySelector("button")?.focus();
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
  // An answer may leave the row as it was, and still change what is suggested.
  async function answer(call) {
    await edit(call, { clause: row.id, key });
    if (shown === row) draw({ ...row });
  }
  function accept() {
    if (type === "parallel") return link(row, value);
    if (type === "correction" && /\d/.test(value)) return acceptCorrection(row, suggestion);
    return answer("accept");
  }
  const about = h("div", {}, h("small", {}, `${type} `), said);
  const yes = button(type === "parallel" ? "Link" : "Yes", accept);
  const no = button("No", () => answer("reject"));
  return h("li", {}, about, yes, no);
}

list.onkeydown = (event) => {
  const item = event.target.closest("li");
  const action = {
    ArrowUp: () => item.previousSibling?.querySelector("button").focus(),
    ArrowDown: () => item.nextSibling?.querySelector("button").focus(),
    y: () => item.children[1].click(),
    r: () => item.children[2].click(),
    Escape: () => event.target.blur(),
  }[keyOf(event)];
  if (action && !event.ctrlKey && !event.metaKey) (event.preventDefault(), action());
};

addKey("g", "Go to the suggestions; ↑ ↓ choose, y accepts, r rejects", focus, { when: isOwn });
const heading = h("h3", {}, "Suggested, not accepted ", h("kbd", {}, "g"));
addSection({ order: 90, when: isOwn, element: h("div", {}, heading, list), draw });
