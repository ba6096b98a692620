// Choosing a clause, and the keys.

import "./align.js";
import "./describe.js";
import "./layers.js";
import "./placing.js";
import "./scan.js";
import { table } from "./dialog.js";
import * as dialogs from "./dialogs.js";
import { addKey, parts, showView } from "./hooks.js";
import { $, apply, ask, button, clauses, current, edit, h, inTurn, page, say } from "./page.js";
import { drawPanel } from "./panel.js";
import { drawText, lines } from "./text.js";

const panel = $("panel");
const narrow = matchMedia("(max-width: 860px)");
let chosen = decodeURIComponent(location.hash.slice(1));

function draw() {
  const all = clauses();
  const accepted = all.filter((row) => !row.suggested).length;
  const translated = all.filter((row) => row.translation).length;
  document.title = `${page.title} · referee workbench`;
  $("title").textContent = page.title;
  $("progress").textContent = `${accepted} of ${all.length} accepted, ${translated} translated`;
  $("sources").replaceChildren(
    ...page.sources.map((id) => new Option(id, id, false, id === page.source)),
  );
  $("sources").hidden = page.sources.length < 2;
  $("undo").disabled = !page.undo;
  $("redo").disabled = !page.redo;
  for (const { element, label } of parts.buttons) {
    element.hidden = !parts.keys.get(element.dataset.key).when();
    element.replaceChildren(`${label()} `, element.lastChild);
  }
  drawText(choose);
  choose(chosen);
  if (page.view) inTurn(() => page.view?.draw());
}

function choose(id) {
  const all = clauses();
  const found = all.findIndex((row) => row.id === id);
  const was = $("text").querySelector("[aria-current]");
  page.place = found < 0 ? Math.min(page.place, all.length - 1) : found;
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

const step = (by) => choose(clauses()[page.place + by]?.id);

function onward(test, otherwise) {
  const all = clauses();
  const next = [...all.slice(page.place + 1), ...all.slice(0, page.place + 1)].find(test);
  next ? choose(next.id) : say(otherwise);
}

async function find() {
  const found = await ask("find", { words: $("find").value });
  say(
    `Clauses that hold these words: ${found.length}. Enter goes to the next, Esc back to the text.`,
  );
  onward((row) => found.includes(row.id), "No clause holds these words.");
}

const KEYS = {
  j: ["Next clause (or ↓)", () => step(1)],
  k: ["Previous clause (or ↑)", () => step(-1)],
  n: ["Next clause not yet accepted", () => onward((row) => row.suggested, "All are accepted.")],
  a: [
    "Accept the clause and go on; 1 to 0 accept it as another kind",
    () => apply("accept").then(() => step(1)),
  ],
  c: ["Correct its words", () => dialogs.correct(current())],
  s: ["Split it", () => dialogs.split(current())],
  m: ["Merge the next clause into it", () => apply("merge")],
  x: ["Set it aside, as no clause", () => apply("set_aside")],
  i: ["Rename it", () => dialogs.rename(current(), choose)],
  g: [
    "Go to the suggestions; ↑ ↓ choose, y accepts, r rejects",
    () => $("suggestions").querySelector("button")?.focus(),
  ],
  u: ["Undo", () => edit("undo")],
  U: ["Redo", () => edit("redo")],
  "/": ["Find", () => ($("find").focus(), $("find").select())],
  h: [
    "Who did what",
    () =>
      table(
        "History",
        page.history.map(({ when, who, what }) => [new Date(when).toLocaleString(), who, what]),
      ),
  ],
  "?": [
    "These keys",
    () =>
      table(
        "Keys",
        [...parts.keys].map(([key, { about }]) => [h("kbd", {}, key), about]),
      ),
  ],
};

for (const [key, [about, task]] of Object.entries(KEYS))
  addKey(key, about, task, { types: "csi/".includes(key) });

// A French or Russian keyboard gives other characters, so digits and Cyrillic go by the key's place.
function keyOf({ key, code, shiftKey }) {
  if (/^Digit/.test(code) && !parts.keys.has(key)) return code.at(-1);
  if (/^Key/.test(code) && /^[а-яё]$/i.test(key)) return shiftKey ? code[3] : code[3].toLowerCase();
  return key;
}

function actionOf(event) {
  // A closed dialog's box keeps the focus until the page is next drawn.
  const target = event.target.closest("dialog") ? document.body : event.target;
  const key = keyOf(event);
  if (key === "Escape" && page.view && !target.matches("textarea")) return () => showView(null);
  if (key === "Escape")
    return () => ("shown" in target && (target.value = target.shown), target.blur());
  if (target.matches("textarea")) return "shown" in target && key === "Enter" && (() => target.blur());
  if (target === $("find")) return key === "Enter" && (() => inTurn(find));
  if (target.matches("select, input")) return false;
  if (page.view?.keys?.[key]) return () => inTurn(page.view.keys[key][1]);
  if (page.view && !["u", "U", "h", "?", page.view.key].includes(key)) return false;
  const item = target.closest("#suggestions li");
  const inList =
    item &&
    {
      ArrowUp: () => item.previousSibling?.querySelector("button").focus(),
      ArrowDown: () => item.nextSibling?.querySelector("button").focus(),
      y: () => item.children[1].click(),
      r: () => item.children[2].click(),
    }[key];
  if (inList) return inList;
  if (/^\d$/.test(key)) return () => $("kinds").children[(Number(key) + 9) % 10].click();
  const { task, types, when } = parts.keys.get({ ArrowDown: "j", ArrowUp: "k" }[key] ?? key) ?? {};
  return task && when() && (() => (types ? goToBox(task) : inTurn(task)));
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
  if ($("dialog").open || event.ctrlKey || event.metaKey || event.altKey || event.isComposing)
    return;
  const keep = () => (typedAhead += event.key.length === 1 ? event.key : "");
  const action = typedAhead === null ? actionOf(event) : keep;
  if (action) (event.preventDefault(), action());
});
addEventListener("edited", draw);
addEventListener("choose", (event) => choose(event.detail));
addEventListener("viewed", () => {
  $("view").hidden = !page.view;
  $("view").replaceChildren(page.view?.element ?? "");
  $("view").focus();
  draw();
});
narrow.onchange = () => choose(chosen);
$("sources").onchange = () => (location = `?source=${encodeURIComponent($("sources").value)}`);
for (const each of document.querySelectorAll("[data-key]:not(:has(kbd))")) {
  each.append(" ", h("kbd", {}, each.dataset.key));
  each.onclick = () => inTurn(KEYS[each.dataset.key][1]);
}

inTurn(async () => {
  Object.assign(
    page,
    await ask("page", { source: new URLSearchParams(location.search).get("source") }),
  );
  const kinds = page.kinds.map((kind, n) => {
    const label = [kind, " ", h("kbd", {}, String((n + 1) % 10))];
    return Object.assign(
      button(label, () => apply("set_kind", { kind })),
      { value: kind },
    );
  });
  $("kinds").replaceChildren(...kinds);
  draw();
  const adrift = `The words of ${page.adrift.join(", ")} have changed since they were annotated: run referee annotate reanchor.`;
  say(
    page.adrift.length ? adrift : `Editing as ${page.who}. Each change is saved at once.`,
    page.adrift.length > 0,
  );
});
