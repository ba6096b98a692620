// Moving through the text: by clause, by search, and to a heading or a page.

import { open, picker } from "../dialog.js";
import { addHeaderButton, addKey, showView } from "../hooks.js";
import { $, ask, choose, clauses, h, inTurn, isOwn, page, say } from "../page.js";

const MOST_LISTED = 200;

export const step = (by) => choose(clauses()[page.place + by]?.id);

function onward(test, otherwise, backwards = false) {
  const [all, at] = [clauses(), page.place + !backwards];
  const round = [...all.slice(at), ...all.slice(0, at)];
  const next = backwards ? round.findLast(test) : round.find(test);
  next ? choose(next.id) : say(otherwise);
  return next;
}

async function find(backwards) {
  const found = await ask("find", { words: $("find").value });
  const ids = new Set(found);
  if (page.view) (showView(null), $("find").focus());
  const next = onward((row) => ids.has(row.id), "No clause holds these words.", backwards);
  const keys = "Enter goes to the next, Shift+Enter back, and Esc to the text.";
  if (next) say(`Found: ${found.indexOf(next.id) + 1} of ${found.length}. ${keys}`);
}

// Each heading, and the first clause of each printed page.
function landmarks() {
  const found = [];
  let pages = [];
  for (const row of page.rows) {
    pages.push(...row.pages);
    if (!row.id) continue;
    for (const number of pages) found.push({ id: row.id, text: `Page ${number}`, about: row.text });
    if (row.kind === "heading" || row.inHead)
      found.push({ id: row.id, text: row.text, about: row.page && `page ${row.page}` });
    pages = [];
  }
  return found;
}

const plain = (words) => words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

function goTo() {
  const all = landmarks();
  function seek(typed) {
    const sought = plain(typed).replace(/^p\.? ?(?=\d)/, "page ");
    const named = clauses().filter((row) => row.id === sought);
    const isPage = (each) => [sought, `page ${sought}`].includes(plain(each.text));
    const holds = (each) => sought.split(" ").every((word) => plain(each.text).includes(word));
    const found = new Set([...named, ...all.filter(isPage), ...all.filter(holds)]);
    return [...found].slice(0, MOST_LISTED);
  }
  const places = picker("Words of a heading, a page's number, or a clause's id", "", seek);
  const body = h("div", { className: "landmarks" }, places.parts);
  open("Go to", [body], () => (showView(null), choose(places.chosen())), null, "Go");
}

addKey("j", "Next clause (or ↓)", () => step(1));
addKey("k", "Previous clause (or ↑)", () => step(-1));
const nextSuggested = () => onward((row) => row.suggested, "All are accepted.");
addKey("n", "Next clause not yet accepted", nextSuggested, { when: isOwn });
addKey("/", "Find", () => ($("find").focus(), $("find").select()), { types: true });
const about = "Go to a heading or a page";
addHeaderButton({ key: "G", label: "Go to", about, task: goTo, types: true });
$("find").onkeydown = ({ key, shiftKey }) => {
  if (key === "Enter" && $("find").value.trim()) inTurn(() => find(shiftKey));
};
addEventListener("hashchange", () => choose(decodeURIComponent(location.hash.slice(1))));
