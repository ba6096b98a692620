// What a key does, where neither a box nor a dialog has taken it.

import { table } from "../dialog.js";
import { addKey, isOffered, parts, showView } from "../hooks.js";
import { $, h, inTurn, isInBox } from "./dom.js";
import { page } from "./state.js";
import { holdKeys, isShortcut } from "./typing.js";

const ALSO = { ArrowDown: "j", ArrowUp: "k" };
const ARROWS = { ArrowDown: "↓", ArrowUp: "↑", ArrowLeft: "←", ArrowRight: "→" };

// A French or Russian keyboard gives other characters, so digits and Cyrillic go by their place.
export function keyOf({ key, code, shiftKey }) {
  if (/^Digit/.test(code) && !parts.keys.has(key)) return code.at(-1);
  if (/^Key/.test(code) && /^[а-яё]$/i.test(key)) return shiftKey ? code[3] : code[3].toLowerCase();
  return key;
}

function commandOf(key) {
  if (key === "Escape" && page.view) return { task: () => showView(null) };
  if (page.view?.keys?.[key]) return { task: page.view.keys[key][1], ...page.view.keys[key][2] };
  return isOffered(ALSO[key] ?? key) && parts.keys.get(ALSO[key] ?? key);
}

addEventListener("keydown", (event) => {
  if (event.defaultPrevented || $("dialog").open || isShortcut(event) || event.isComposing) return;
  const target = event.target.closest("dialog") ? document.body : event.target;
  if (target.matches("textarea, select, input")) return event.key === "Escape" && target.blur();
  const key = keyOf(event);
  const command = commandOf(key);
  if (!command || (target.matches("button, summary, a") && ["Enter", " "].includes(key))) return;
  event.preventDefault();
  // A key that is held down moves through the text, and edits nothing.
  if (event.repeat && !/^([jkn]|Arrow.*)$/.test(key)) return;
  inTurn(command.task);
  if (command.types) holdKeys(isInBox);
});

function listKeys() {
  const ofView = Object.entries(page.view?.keys ?? {}).map(([key, [about]]) => [key, { about }]);
  const offered = [...parts.keys].filter(([key, { about }]) => about && isOffered(key));
  offered.sort(([, a], [, b]) => Boolean(a.anywhere) - Boolean(b.anywhere));
  const line = ([key, { about }]) => [h("kbd", {}, ARROWS[key] ?? key), about];
  table("Keys", [...ofView, ...offered].map(line));
}

addKey("?", "These keys", listKeys, { anywhere: true });
