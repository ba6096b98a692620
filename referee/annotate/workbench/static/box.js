// A box for words, which are saved by Enter or on leaving it, and given up by Esc.

import { h, inTurn } from "./core/dom.js";
import { giveUp, keep, nameOf, outbox, send } from "./core/outbox.js";
import { page } from "./core/state.js";

export function box({ label, key, call, lang = "" }) {
  const area = h("textarea", { rows: 2, lang });
  const state = h("small", { ariaHidden: "true" });
  const title = [label, " ", key && h("kbd", {}, key), state];
  const element = h("label", { className: "box" }, title, area);
  // What the box was last told to show, and what it does show: a request, its words and revision.
  let due, shown;

  // What is being typed is never drawn over. Its revision stays too, so saving it may conflict.
  function draw() {
    if (!due) return;
    const isInUse = document.activeElement === area && shown;
    if (!isInUse || (shown.name !== due.name && !outbox.has(shown.name))) {
      shown = due;
      const words = outbox.get(due.name)?.request.text ?? due.saved;
      if (area.value !== words) area.value = words;
    }
    const entry = outbox.get(shown.name);
    element.dataset.state = entry ? (entry.error ? "failed" : "unsaved") : "";
    state.textContent = entry ? (entry.conflict ? "not saved: a conflict" : "not saved") : "";
  }

  function show(request, saved) {
    due = { name: nameOf(call, request), request, saved, revision: page.revision };
    draw();
  }

  function save() {
    const { name } = shown;
    if (!outbox.has(name)) return;
    outbox.get(name).isTyping = false;
    inTurn(() => send(name));
  }

  area.oninput = () => {
    const { name, request } = shown;
    const { revision, tab } = outbox.get(name) ?? shown;
    const entry = { call, label, revision, clause: request.clause, isTyping: true };
    keep(name, { ...entry, ...(tab && { tab }), request: { ...request, text: area.value } });
  };
  area.onblur = () => {
    // A look at another window does not leave the box.
    if (document.activeElement === area) return;
    if (outbox.get(shown?.name)?.isTyping) save();
    draw();
  };
  area.onkeydown = (event) => {
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    event.key === "Enter" ? save() : giveUp(shown.name);
    area.blur();
  };
  function focus() {
    area.focus();
    area.scrollIntoView({ block: "nearest" });
  }
  addEventListener("unsaved", draw);
  return { element, area, show, focus };
}
