// The text, the panel of the chosen clause, and the keys.

import * as dialogs from "./dialogs.js";
import { $, ask, edit, h, inTurn, page, say } from "./page.js";

const panel = $("panel");
const narrow = matchMedia("(max-width: 860px)");
const lines = new Map();
let place = 0;
let chosen = decodeURIComponent(location.hash.slice(1));

const clauses = () => page.rows.filter((row) => row.id);
const current = () => clauses()[place];
const apply = (name, request) => edit(name, { clause: current().id, ...request });
const button = (label, task) => h("button", { onclick: () => inTurn(task) }, label);
const quoted = (words) => h("span", { className: "quoted", lang: page.language }, words);

function drawRow(row) {
  const line = h("span", { className: "line" }, row.opens !== false && row.line);
  if (!row.id) {
    const restore = row.was && button("Restore", () => edit("restore", { clause: row.was }).then(choose));
    return h("div", { className: "row aside" }, line, h("span", { className: "words" }, row.aside), restore);
  }
  const pieces = row.pieces.map(([words, className, about]) => {
    const title = className === "corrected" ? `The source has: ${about}` : about;
    return className ? h("span", { className, title }, words) : words;
  });
  const has = [row.bindings.length && "aligned", row.note && "note", Object.keys(row.parallels).length && "linked"];
  const states = ["row", row.kind, row.opens && "opens", row.suggested && "suggested"];
  const element = h(
    "div",
    { className: states.filter(Boolean).join(" "), onclick: () => inTurn(() => choose(row.id)) },
    line,
    h("span", { className: "words", lang: page.language }, row.label && h("b", { className: "label" }, `${row.label} `), pieces),
    h("span", { className: "kind" }, row.kind, row.suggested && "?", h("small", {}, has.filter(Boolean).join(", "))),
    row.translation && h("span", { className: "english" }, row.translation),
  );
  lines.set(row.id, element);
  return element;
}

let shape = "";
let drawn = [];

// Only the rows that changed are drawn again, so that the focus and a click under way survive.
function drawText() {
  const [before, now] = [drawn, page.rows.map((row) => ({ key: JSON.stringify(row), row }))];
  const ids = page.rows.map((row) => row.id).join();
  now.forEach((each, n) => {
    const old = ids === shape ? before[n] : undefined;
    each.element = old?.key === each.key ? old.element : drawRow(each.row);
    if (old && old.element !== each.element) old.element.replaceWith(each.element);
  });
  if (ids !== shape) $("text").replaceChildren(...now.map((each) => each.element));
  [shape, drawn] = [ids, now];
}

function draw() {
  const all = clauses();
  const accepted = all.filter((row) => !row.suggested).length;
  const translated = all.filter((row) => row.translation).length;
  document.title = `${page.title} · referee workbench`;
  $("title").textContent = page.title;
  $("progress").textContent = `${accepted} of ${all.length} accepted, ${translated} translated`;
  $("sources").replaceChildren(...page.sources.map((id) => new Option(id, id, false, id === page.source)));
  $("sources").hidden = page.sources.length < 2;
  $("undo").disabled = !page.undo;
  $("redo").disabled = !page.redo;
  drawText();
  choose(chosen);
}

function choose(id) {
  const all = clauses();
  const found = all.findIndex((row) => row.id === id);
  const was = $("text").querySelector("[aria-current]");
  place = found < 0 ? Math.min(place, all.length - 1) : found;
  panel.hidden = !all.length;
  if (panel.hidden) return;
  chosen = current().id;
  history.replaceState(null, "", `?source=${encodeURIComponent(page.source)}#${chosen}`);
  const line = lines.get(chosen);
  was?.removeAttribute("aria-current");
  line.setAttribute("aria-current", "true");
  const above = narrow.matches ? line : $("text");
  if (above.nextElementSibling !== panel) above.after(panel);
  line.scrollIntoView({ block: narrow.matches && was !== line ? "start" : "nearest" });
  drawPanel(current());
}

function drawPanel(row) {
  $("clause-id").textContent = row.id;
  $("clause-state").textContent = `${row.line && `line ${row.line} · `}${row.suggested ? "suggested" : "accepted"}`;
  $("accept").disabled = !row.suggested;
  for (const kind of $("kinds").children) {
    kind.ariaPressed = kind.value === row.kind && !row.suggested;
    kind.className = kind.value === row.kind && row.suggested ? "guess" : "";
  }
  for (const name of ["translation", "note"]) {
    const box = $(name);
    // What is being typed, or could not be saved, is never drawn over.
    if (box.clause !== row.id || box.value === box.shown) box.value = unsaved.get(`${name} ${row.id}`) ?? row[name];
    Object.assign(box, { clause: row.id, shown: row[name] });
  }
  const binding = (each) => {
    const values = Object.entries(each.with ?? {}).map(([name, value]) => `${name} = ${JSON.stringify(value)}`);
    const more = [...values, each.replaces && `in place of ${each.replaces}`].filter(Boolean).join(", ");
    const about = h("div", {}, h("code", {}, each.function), h("div", { className: "faint" }, more));
    return h("li", {}, about, button("Remove", () => apply("unalign")));
  };
  const parallel = ([name, each]) => {
    const others = h("code", {}, each.clauses.filter((id) => id !== row.id).join(", "));
    const about = h("div", {}, others, h("div", { className: "faint" }, `${each.relation}: ${each.topic}`));
    return h("li", {}, about, button("Remove", () => apply("unlink", { parallel: name })));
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
    const items = found.message ? [note(found.message)] : found.map((each) => drawSuggestion(row, each));
    list.replaceChildren(...(items.length ? items : [note("Nothing.")]));
    if (keepFocus && document.activeElement === document.body) list.querySelector("button")?.focus();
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
  return h("li", {}, about, yes, button("No", () => apply("reject", { key })));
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

const step = (by) => choose(clauses()[place + by]?.id);

function onward(test, otherwise) {
  const all = clauses();
  const next = [...all.slice(place + 1), ...all.slice(0, place + 1)].find(test);
  next ? choose(next.id) : say(otherwise);
}

async function find() {
  const found = await ask("find", { words: $("find").value });
  say(`Clauses that hold these words: ${found.length}. Enter goes to the next, Esc back to the text.`);
  onward((row) => found.includes(row.id), "No clause holds these words.");
}

const KEYS = {
  j: ["Next clause (or ↓)", () => step(1)],
  k: ["Previous clause (or ↑)", () => step(-1)],
  n: ["Next clause not yet accepted", () => onward((row) => row.suggested, "All are accepted.")],
  a: ["Accept the clause and go on; 1 to 0 accept it as another kind", () => apply("accept").then(() => step(1))],
  c: ["Correct its words", () => dialogs.correct(current())],
  s: ["Split it", () => dialogs.split(current())],
  m: ["Merge the next clause into it", () => apply("merge")],
  x: ["Set it aside, as no clause", () => apply("set_aside")],
  i: ["Rename it", () => dialogs.rename(current(), choose)],
  t: ["Translate it; Enter saves, Esc gives up", () => $("translation").focus()],
  o: ["Write a note", () => $("note").focus()],
  l: ["Link a parallel", () => dialogs.link(current())],
  f: ["Align it to a function", () => dialogs.align(current())],
  w: ["Write the outline of a new rule", () => dialogs.outline(current())],
  g: ["Go to the suggestions; ↑ ↓ choose, y accepts, r rejects", () => $("suggestions").querySelector("button")?.focus()],
  u: ["Undo", () => edit("undo")],
  U: ["Redo", () => edit("redo")],
  "/": ["Find", () => ($("find").focus(), $("find").select())],
  h: ["Who did what", () => dialogs.table("History", page.history.map(({ when, who, what }) => [new Date(when).toLocaleString(), who, what]))],
  "?": ["These keys", () => dialogs.table("Keys", Object.entries(KEYS).map(([key, [about]]) => [h("kbd", {}, key), about]))],
};

// A French or Russian keyboard gives other characters, so digits and Cyrillic go by the key's place.
function keyOf({ key, code, shiftKey }) {
  if (/^Digit/.test(code) && !KEYS[key]) return code.at(-1);
  if (/^Key/.test(code) && /^[а-яё]$/i.test(key)) return shiftKey ? code[3] : code[3].toLowerCase();
  return key;
}

function actionOf(event) {
  const [key, target] = [keyOf(event), event.target];
  if (key === "Escape") return () => ("shown" in target && (target.value = target.shown), target.blur());
  if (target.matches("textarea")) return key === "Enter" && (() => target.blur());
  if (target === $("find")) return key === "Enter" && (() => inTurn(find));
  if (target.matches("select")) return false;
  const item = target.closest("#suggestions li");
  const inList = item && {
    ArrowUp: () => item.previousSibling?.querySelector("button").focus(),
    ArrowDown: () => item.nextSibling?.querySelector("button").focus(),
    y: () => item.children[1].click(),
    r: () => item.children[2].click(),
  }[key];
  if (inList) return inList;
  if (/^\d$/.test(key)) return () => $("kinds").children[(Number(key) + 9) % 10].click();
  const task = KEYS[{ ArrowDown: "j", ArrowUp: "k" }[key] ?? key]?.[1];
  return task && (() => ("csitolfw/".includes(key) ? goToBox(task) : inTurn(task)));
}

let typedAhead = null;

// While a box waits its turn, what is typed is kept for it and not taken for keys.
function goToBox(task) {
  typedAhead = "";
  inTurn(task);
  inTurn(() => {
    const box = document.activeElement;
    if (typedAhead) box.setRangeText?.(typedAhead, box.selectionStart, box.selectionEnd, "end");
    if (typedAhead) box.oninput?.();
    typedAhead = null;
  });
}

addEventListener("keydown", (event) => {
  if ($("dialog").open || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const keep = () => (typedAhead += event.key.length === 1 ? event.key : "");
  const action = typedAhead === null ? actionOf(event) : keep;
  if (action) event.preventDefault(), action();
});
addEventListener("edited", draw);
addEventListener("beforeunload", (event) => {
  const isTyping = [$("translation"), $("note")].some((box) => box.clause && box.value !== box.shown);
  if (isTyping || unsaved.size) event.preventDefault();
});
narrow.onchange = () => choose(chosen);
$("sources").onchange = () => (location = `?source=${encodeURIComponent($("sources").value)}`);
saveOnLeaving("translation", "translate");
saveOnLeaving("note", "note");
for (const each of document.querySelectorAll("[data-key]")) {
  each.append(" ", h("kbd", {}, each.dataset.key));
  each.onclick = () => inTurn(KEYS[each.dataset.key][1]);
}

inTurn(async () => {
  Object.assign(page, await ask("page", { source: new URLSearchParams(location.search).get("source") }));
  const kinds = page.kinds.map((kind, n) => {
    const label = [kind, " ", h("kbd", {}, String((n + 1) % 10))];
    return Object.assign(button(label, () => apply("set_kind", { kind })), { value: kind });
  });
  $("kinds").replaceChildren(...kinds);
  draw();
  const adrift = `The words of ${page.adrift.join(", ")} have changed since they were annotated: run referee annotate reanchor.`;
  say(page.adrift.length ? adrift : `Editing as ${page.who}. Each change is saved at once.`, page.adrift.length > 0);
});
