// The dialog, and the parts that go into one.

import { $, h, inTurn, page } from "./page.js";

export const field = (label, control) => h("label", {}, label, control);
export const quoted = (row) => h("p", { className: "quoted", lang: page.language }, row.text);
export const hint = (words) => h("p", { className: "faint" }, words);
export const options = (names) => names.map((name) => new Option(name));

// A refused edit leaves the dialog open, with what was typed.
export function open(title, body, save, onkeydown) {
  const dialog = $("dialog");
  const form = dialog.firstElementChild;
  $("dialog-title").textContent = title;
  $("dialog-body").replaceChildren(...body.filter(Boolean));
  $("dialog-error").textContent = "";
  $("dialog-save").hidden = !save;
  $("dialog-close").onclick = () => dialog.close();
  form.onsubmit = (event) => {
    event.preventDefault();
    inTurn(async () => {
      try {
        if (dialog.open) await save?.();
        dialog.close();
      } catch (error) {
        $("dialog-error").textContent = error.message;
      }
    });
  };
  form.onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing && event.target.tagName !== "BUTTON") {
      event.preventDefault();
      form.requestSubmit();
    } else if (event.key === "Escape") dialog.close();
    else onkeydown?.(event);
  };
  dialog.showModal();
}

// A search box over a list, from which the arrow keys choose.
export function picker(label, words, seek, onchoose) {
  const list = h("ul", { className: "choices", tabIndex: 0 });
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
        const english = about !== text && h("div", { className: "quoted faint" }, about);
        return h("li", { onclick: () => choose(n) }, h("div", {}, parts, english));
      };
      list.replaceChildren(...found.map(item));
      choose(0);
    });
  }
  search.oninput = refresh;
  search.onkeydown = (event) => {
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
  const line = (cells) =>
    h(
      "tr",
      {},
      cells.map((cell) => h("td", {}, cell)),
    );
  open(title, [h("table", {}, rows.map(line))]);
}
