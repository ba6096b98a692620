// Keys that are typed ahead of a box or a dialog, while an edit is still being saved.

import { inTurn } from "./dom.js";

let held = null;

// Keeps the keys until the tasks in the queue are done. They are dropped unless `isReady` then,
// since words meant for a box must never be taken for commands.
export function holdKeys(isReady) {
  const keys = (held = []);
  inTurn(() => {
    if (held === keys) held = null;
    if (isReady()) keys.forEach(press);
  });
}

function press({ key, code, shiftKey }) {
  const event = new KeyboardEvent("keydown", { key, code, shiftKey, ...PASSED_ON });
  if (!document.activeElement.dispatchEvent(event)) return;
  if (key === "Backspace") document.execCommand("delete");
  else if (key.length === 1) document.execCommand("insertText", false, key);
}

const PASSED_ON = { bubbles: true, cancelable: true };

// AltGr, which types some letters, counts as Ctrl and Alt together.
export const isShortcut = (event) => event.metaKey || event.ctrlKey !== event.altKey;

addEventListener(
  "keydown",
  (event) => {
    if (!held || isShortcut(event) || event.isComposing || /^F\d/.test(event.key)) return;
    held.push(event);
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  { capture: true },
);
