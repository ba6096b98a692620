// The page's parts, and opening a source.

import "./text/text.js";
import "./text/panel.js";
import "./layers.js";
import "./align.js";
import "./scan.js";
import "./text/suggestions.js";
import "./placing.js";
import "./describe.js";
import { askName, NAME } from "./core/header.js";
import { takeOverUnsaved } from "./core/outbox.js";
import { take } from "./core/state.js";
import { watch } from "./core/watching.js";
import { $, ask, choose, h, inTurn, page, say } from "./page.js";

inTurn(async () => {
  const source = new URLSearchParams(location.search).get("source") ?? "";
  const [clause, who] = [decodeURIComponent(location.hash.slice(1)), localStorage.getItem(NAME)];
  say("Opening the source…");
  try {
    take(await ask("page", { source, who: who ?? "" }));
  } catch (error) {
    $("text").replaceChildren(h("a", { href: "/" }, "Open the folder's first source"));
    throw error;
  }
  choose(clause);
  if (page.unplaced) say("Some annotations have lost their words: press P to place them.", true);
  else say(`Editing as ${page.who}. Each change is saved at once.`);
  if (!who) askName();
  takeOverUnsaved();
  watch();
});
