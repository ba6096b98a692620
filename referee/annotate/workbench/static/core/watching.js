// Asking the server what others have done, and trying again what could not be saved.

import { $, explain, inTurn, isBusy } from "./dom.js";
import { isWaiting, outbox, sendAgain } from "./outbox.js";
import { ask } from "./server.js";
import { page, take } from "./state.js";

const PAUSE = 1000;
// What the server refused, as on a full disk, is tried again once in so many polls.
const SELDOM = 20;
let polls = 0;

function tell(words, isError = false) {
  if ($("news").textContent !== words) $("news").textContent = words;
  $("news").className = isError ? "error" : "";
}

// A poll waits for no key and holds none up. If an edit overtakes it, that edit brings the news.
async function poll() {
  const [since, who] = [page.revision, page.who];
  const answer = await ask("poll", { since });
  if (answer.folder && answer.folder !== page.folder)
    throw new Error(`the server has been started on another folder than ${page.folder}.`);
  if ($("news").className) tell("");
  if (isBusy() || since !== page.revision || who !== page.who) return;
  if (answer.revision !== since) answer.source ? take(answer) : (page.revision = answer.revision);
  const isDue = ++polls % SELDOM ? isWaiting : (entry) => entry.error;
  if (outbox.size) inTurn(() => sendAgain(isDue));
}

export async function watch() {
  if (!document.hidden || outbox.size)
    await poll().catch((error) => tell(`Not up to date: ${explain(error)}`, true));
  setTimeout(watch, PAUSE);
}

addEventListener("edited", () => {
  const last = page.news?.at(-1);
  const otherwise = "The files were changed by other means, or from another source.";
  if (last) tell(last.who ? `${last.who} ${last.what}.` : otherwise);
  page.news = [];
});
