// Edits that are not yet saved. Each is kept in the browser until it is saved or given up.
//
// An entry has its `call` and `request`, and the `revision` at which its author saw what it
// changes. One from a box has that box's `label`, and is not sent while it `isTyping`. One that has
// failed has an `error`. With `status` 0 it waits for the server, and with a `conflict` for a
// person's choice.

import { inTurn, say } from "./dom.js";
import { ask, tab } from "./server.js";
import { announce, current, page, take } from "./state.js";

export const outbox = new Map();
export const nameOf = (call, request) => JSON.stringify([call, request]);

// Another folder may be served at the same address another day.
const shelf = () => `referee.unsaved ${JSON.stringify([page.folder, page.source])} `;

function store() {
  try {
    if (outbox.size) localStorage.setItem(shelf() + tab, JSON.stringify([...outbox]));
    else localStorage.removeItem(shelf() + tab);
  } catch {
    say("This browser has no room for what is not saved: do not close the page.", true);
  }
  announce("unsaved");
}

// The page does not show a cut that waits for the server. An edit that is begun meanwhile has not
// seen it, and so may conflict with it as if it came from another tab.
const isUnseen = (entry) => isWaiting(entry) && ["merge", "split"].includes(entry.call);
const author = () => [...outbox.values()].findLast(isUnseen)?.edit ?? tab;

// The newest goes last, since entries are sent in order.
export function keep(name, entry) {
  outbox.delete(name);
  outbox.set(name, { who: page.who, tab: author(), edit: crypto.randomUUID(), ...entry });
  store();
}

export function giveUp(name) {
  outbox.delete(name);
  store();
}

// A tab holds a lock while it is open, so its entries are taken over only once it has gone.
export function takeOverUnsaved() {
  navigator.locks.request(shelf() + tab, () => new Promise(() => {}));
  for (const key of Object.keys(localStorage).filter((each) => each.startsWith(shelf())))
    navigator.locks.request(key, () => {
      for (const [name, entry] of JSON.parse(localStorage.getItem(key)) ?? [])
        outbox.set(outbox.has(name) ? `${name} ${key}` : name, { ...entry, isTyping: false });
      store();
      localStorage.removeItem(key);
      inTurn(() => sendAgain(() => true));
    });
}

// Takes in the answer to an edit, and gives its result.
export function saved(answer) {
  take(answer);
  const done = answer.done.join("; ");
  say(done ? `Saved: ${done}.` : "Nothing has changed.");
  return answer.result;
}

async function post(name) {
  const entry = outbox.get(name);
  if (!entry || entry.isTyping) return;
  const { call, request, revision, who, tab, edit } = entry;
  let answer;
  try {
    answer = await ask(call, { ...request, revision, who, tab, edit, since: page.revision });
  } catch (error) {
    const { conflict, revision } = error.answer ?? {};
    entry.conflict = conflict && { ...conflict, revision };
    Object.assign(entry, { error: error.message, status: error.status });
    store();
    if (conflict) announce("conflict");
    error.message = `Not saved: ${error.message}`;
    throw error;
  }
  // More may have been typed meanwhile.
  if (outbox.get(name) === entry) outbox.delete(name);
  const result = saved({ ...answer, who: page.who });
  store();
  return result;
}

// Sends the entries that pass a test, in order. They keep their own errors.
export async function sendAgain(test) {
  for (const [name, entry] of [...outbox])
    if (!entry.conflict && test(entry))
      await post(name).catch((error) => {
        if (!("status" in error)) throw error;
      });
}

export const isWaiting = (entry) => entry.status === 0;

// What waited for the server goes first, or it would overwrite what was done after it.
export async function send(name) {
  const own = outbox.get(name);
  say("Saving…");
  await sendAgain((entry) => entry !== own && isWaiting(entry));
  return post(name);
}

// A refused edit is dropped, and its error thrown. One that is `isKept` can still be saved.
export async function edit(call, request = {}) {
  const name = nameOf(call, request);
  const [clause, revision] = [request.clause ?? current()?.id, page.held ?? page.revision];
  // Asked for again after its answer was lost, it is the same edit.
  keep(name, outbox.get(name) ?? { call, request, clause, revision });
  try {
    return await send(name);
  } catch (error) {
    error.isKept = error.status === 0 || Boolean(error.answer?.conflict);
    if (!error.isKept) (giveUp(name), say(""));
    throw error;
  }
}
