// The dialog, and the parts that go into one.

import { $, explain, h, inTurn, say } from "./core/dom.js";
import { page } from "./core/state.js";
import { holdKeys } from "./core/typing.js";

export const field = (label, control) => h("label", {}, label, control);
export const quoted = (row) => h("p", { className: "quoted", lang: page.language }, row.text);
export const hint = (words) => h("p", { className: "faint" }, words);
export const options = (names) => names.map((name) => new Option(name));

const dialog = $("dialog");
const form = dialog.firstElementChild;
let opened;

// Enter runs `save`. A refused edit leaves the dialog open, with what was typed.
export function open(title, body, save, onkeydown, verb = "Save") {
  opened = { save, onkeydown, revision: page.revision };
  $("dialog-title").textContent = title;
  $("dialog-body").replaceChildren(...body.filter(Boolean));
  $("dialog-error").textContent = "";
  $("dialog-save").hidden = !save;
  $("dialog-save").firstChild.textContent = `${verb} `;
  dialog.close();
  dialog.showModal();
  dialog.scrollTop = 0;
}

async function submit(own) {
  if (!dialog.open || opened !== own) return;
  // What others have done since the dialog opened is not on it, and may conflict.
  page.held = own.revision;
  try {
    await own.save?.();
  } catch (error) {
    if (!error.isKept) return void ($("dialog-error").textContent = explain(error));
    say(error.message, true);
  } finally {
    page.held = null;
  }
  if (opened === own) dialog.close();
}

form.onsubmit = (event) => {
  const own = opened;
  event.preventDefault();
  inTurn(() => submit(own));
  holdKeys(() => !dialog.open);
};
$("dialog-close").onclick = () => dialog.close();

// On the document, since a click on some words takes the focus out of the form.
document.addEventListener("keydown", (event) => {
  if (!dialog.open || event.isComposing || event.defaultPrevented) return;
  if (event.key === "Escape") dialog.close();
  else if (event.key !== "Enter") return opened.onkeydown?.(event);
  else if (event.target.matches("button, summary, a")) return;
  else if (opened.save && !event.repeat) form.requestSubmit();
  event.preventDefault();
});

// A search box over a list, from which the arrow keys choose.
export function picker(label, words, seek, onchoose) {
  const list = h("ul", { className: "choices", tabIndex: 0, ariaLabel: "What was found" });
  const search = h("input", { value: words, type: "search", autofocus: true });
  let found = [];
  let at = 0;
  function choose(n) {
    at = Math.max(0, Math.min(n, found.length - 1));
    [...list.children].forEach((item, n) => item.classList.toggle("chosen", n === at));
    list.children[at]?.scrollIntoView({ block: "nearest" });
    onchoose?.(found[at]);
  }
  let waiting = false;
  function refresh() {
    if (waiting) return;
    waiting = true;
    inTurn(async () => {
      waiting = false;
      found = await seek(search.value);
      const item = ({ id, text, about }, n) => {
        const parts = [h("code", {}, id), h("div", { className: "quoted" }, text)];
        const english = about && about !== text && h("div", { className: "quoted faint" }, about);
        return h("li", { onclick: () => choose(n) }, h("div", {}, parts, english));
      };
      list.replaceChildren(...found.map(item));
      choose(0);
    });
  }
  search.oninput = refresh;
  search.onkeydown = list.onkeydown = (event) => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (step) (choose(at + step), event.preventDefault());
  };
  refresh();
  function chosen() {
    if (!found[at]) throw new Error("Nothing is chosen: try other words.");
    return found[at].id;
  }
  return { parts: [field(label, search), list], chosen, refresh };
}

export function table(title, rows) {
  const line = (cells) => h("tr", {}, ...cells.map((cell) => h("td", {}, cell)));
  open(title, [h("table", { className: "list", tabIndex: 0 }, rows.map(line))]);
}
