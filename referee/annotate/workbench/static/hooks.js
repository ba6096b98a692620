// How each part of the workbench adds itself to the page.

import { $, button, h, inTurn } from "./core/dom.js";
import { announce, current, page } from "./core/state.js";

export const parts = { keys: new Map(), sections: [], rows: [], corrections: [], buttons: [] };

// `types` says that the task leads to a box, for which what is typed ahead is then kept.
// A key acts on the chosen clause, unless it works `anywhere`: in a view, or with no clause at all.
export function addKey(key, about, task, { types, anywhere, when = () => true } = {}) {
  if (parts.keys.has(key)) throw new Error(`Two parts of the page want the key ${key}.`);
  parts.keys.set(key, { about, task, types, anywhere, when });
}

export function isOffered(key) {
  const { anywhere, when } = parts.keys.get(key) ?? {};
  return Boolean(page.revision && when && (anywhere || (current() && !page.view)) && when());
}

// A button that does what a key does, and shows that key.
export function keyButton(key, label) {
  const content = [h("span", {}, label), " ", h("kbd", {}, key)];
  const element = button(content, () => parts.keys.get(key).task());
  element.dataset.key = key;
  return element;
}

// A section of the clause's panel: its `element`, `order`, `draw(row)` and perhaps `when(row)`.
export function addSection(section) {
  parts.sections.push(section);
  parts.sections.sort((a, b) => a.order - b.order);
  $("sections").replaceChildren(...parts.sections.map((each) => each.element));
}

export function addHeaderButton({ key, label, about, task, isPressed, ...options }) {
  addKey(key, about, task, { anywhere: true, ...options });
  const element = Object.assign(keyButton(key, ""), { hidden: true });
  parts.buttons.push({ element, isPressed, label: label.call ? label : () => label });
  $("tools").append(element);
}

export function showView(view) {
  page.view = view;
  $("view").hidden = !view;
  $("view-body").replaceChildren(view?.element ?? "");
  $(view ? "view" : "text").focus({ preventScroll: true });
  announce("viewed");
}

// A view takes the place of the text and the panel. It has an `element`, `draw()` and any `keys`.
export function addView({ key, label, about, when = () => true, ...view }) {
  const isPressed = () => page.view === view;
  const task = () => showView(isPressed() ? null : view);
  addHeaderButton({ key, label, about, task, isPressed, when: () => isPressed() || when() });
  return Object.assign(view, { open: () => showView(view), close: () => showView(null) });
}

// A part may give a row's `tags`, what stands `below` it, and `marks` on its words.
export const addToRows = (part) => parts.rows.push(part);
export const addToCorrect = (part) => parts.corrections.push(part);

$("back").onclick = () => showView(null);
for (const name of ["viewed", "edited"])
  addEventListener(name, () => page.view && inTurn(() => page.view?.draw()));
