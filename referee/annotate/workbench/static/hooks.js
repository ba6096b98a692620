// How each part of the workbench adds itself to the page.

import { $, button, h, page } from "./page.js";

export const parts = { keys: new Map(), sections: [], rows: [], corrections: [], buttons: [] };

// `types` says that the task leads to a box, for which what is typed ahead is then kept.
export function addKey(key, about, task, { types = false, when = () => true } = {}) {
  if (parts.keys.has(key)) throw new Error(`Two parts of the page want the key ${key}.`);
  parts.keys.set(key, { about, task, types, when });
}

// A button that does what a key does, and shows that key.
export function keyButton(key, label) {
  const element = button([label, " ", h("kbd", {}, key)], () => parts.keys.get(key).task());
  element.dataset.key = key;
  return element;
}

export function addSection(section) {
  parts.sections.push(section);
  parts.sections.sort((a, b) => a.order - b.order);
  $("sections").replaceChildren(...parts.sections.map((each) => each.element));
}

export function addHeaderButton({ key, label, about, task, ...options }) {
  addKey(key, about, task, options);
  const element = keyButton(key, "");
  parts.buttons.push({ element, label: label.call ? label : () => label });
  $("tools").append(element);
}

export function showView(view) {
  page.view = view;
  dispatchEvent(new Event("viewed"));
}

export function addView({ key, label, about, when, ...view }) {
  const toggle = () => showView(page.view === view ? null : view);
  addHeaderButton({ key, label, about, when, task: toggle });
  Object.assign(view, { key, about, open: () => showView(view), close: () => showView(null) });
  return view;
}

export const addToRows = (part) => parts.rows.push(part);
export const addToCorrect = (part) => parts.corrections.push(part);
