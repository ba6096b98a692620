// The header: the source, the person at work, Undo and the history.

import { field, hint, open, table } from "../dialog.js";
import { addKey, isOffered, keyButton, parts } from "../hooks.js";
import { $, h, say } from "./dom.js";
import { isWaiting, saved, sendAgain } from "./outbox.js";
import { ask } from "./server.js";
import { choose, clauses, current, page, rowOf, take } from "./state.js";

export const NAME = "referee.who";

export function askName() {
  const name = h("input", { value: page.who, autocomplete: "name" });
  const about = hint("It signs your edits, and Undo takes back only yours. This browser keeps it.");
  localStorage.setItem(NAME, page.who);
  open("Who is working here?", [field("Your name", name), about], async () => {
    if (!name.value.trim()) throw new Error("Give a name.");
    take(await ask("page", { who: name.value, since: page.revision }));
    localStorage.setItem(NAME, page.who);
    say(`Editing as ${page.who}. Each change is saved at once.`);
  });
  name.select();
}

// One edit that can no longer be taken back must not bar the way to all those before it.
function offerToSkip(call, error) {
  const cause = h("p", { className: "error" }, error.message);
  const offer = hint(`You can leave that edit as it is for good, and then ${call} the others.`);
  open(`It cannot be ${call}ne`, [cause, offer], () => step(call, true), null, "Leave it");
}

// It goes to the clause that it changes, which may be far from the chosen one.
async function step(call, skip = false) {
  await sendAgain(isWaiting);
  let answer;
  try {
    answer = await ask(call, { since: page.revision, skip });
  } catch (error) {
    if (error.answer?.skippable) return offerToSkip(call, error);
    throw error;
  }
  saved(answer);
  const named = answer.done.join(" ").match(/[\w-]+(\.[\w-]+)+/g)?.filter(rowOf) ?? [];
  if (named.length && !named.includes(current()?.id)) choose(named[0]);
}

function listHistory() {
  const line = ({ when, who, what }) => [new Date(when).toLocaleString(), who, what];
  table("History", page.history.map(line));
}

const anywhere = true;
addKey("u", "Undo your last edit", () => step("undo"), { anywhere });
addKey("U", "Redo it", () => step("redo"), { anywhere });
addKey("h", "Who did what", listHistory, { anywhere });
addKey("N", "Change your name", askName, { anywhere, types: true });
const undo = Object.assign(keyButton("u", "Undo"), { id: "undo" });
const redo = Object.assign(keyButton("U", "Redo"), { id: "redo" });
const who = h("span", { id: "who" });
$("session").append(undo, redo, keyButton("h", "History"), keyButton("?", "Keys"));
$("session").append(keyButton("N", [h("span", { className: "faint" }, "as "), who]));
$("sources").onchange = () => (location = `?source=${encodeURIComponent($("sources").value)}`);

function drawSources() {
  const group = (label, ids) =>
    ids.length && h("optgroup", { label }, ...ids.map((id) => new Option(id)));
  const groups = [group("Yours", page.sources), group("Built in", page.builtInSources)];
  if ($("sources").length === page.sources.length + page.builtInSources.length) return;
  $("sources").replaceChildren(...groups.filter(Boolean));
  $("sources").value = page.source;
}

function progress() {
  const count = (test) => clauses().filter(test).length;
  const total = clauses().length;
  if (page.builtIn) return `${total} clauses`;
  const accepted = `${count((row) => !row.suggested)} of ${total} accepted`;
  if (/^en\b/.test(page.language)) return accepted;
  return `${accepted}, ${count((row) => row.translation)} translated`;
}

function drawButtons() {
  for (const { element, label, isPressed } of parts.buttons) {
    element.hidden = !isOffered(element.dataset.key);
    element.firstChild.textContent = label();
    element.ariaPressed = isPressed?.() ?? null;
  }
}

addEventListener("viewed", drawButtons);
addEventListener("edited", () => {
  document.title = `${page.title} · referee workbench`;
  $("title").textContent = $("title").title = page.title;
  $("progress").textContent = progress();
  $("built-in").hidden = !page.builtIn;
  who.textContent = page.who;
  [undo.disabled, redo.disabled] = [!page.undo, !page.redo];
  drawSources();
  drawButtons();
});
