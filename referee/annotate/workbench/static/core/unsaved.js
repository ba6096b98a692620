// The count of what is not saved, and the dialog in which each is settled.

import { hint, open } from "../dialog.js";
import { addKey } from "../hooks.js";
import { $, button, h, inTurn, isInBox, say } from "./dom.js";
import { giveUp, keep, outbox, send } from "./outbox.js";
import { choose } from "./state.js";

// An edit by one key is not counted in the instant that it takes to save.
export const unsaved = () => [...outbox].filter(([, entry]) => entry.label || entry.error);

function version(title, words, choice) {
  const text = h("p", { className: "quoted" }, words || h("i", { className: "faint" }, "nothing"));
  return h("div", { className: "version" }, h("b", {}, title), text, choice);
}

function settling(label, task) {
  return button(label, async () => {
    try {
      await task();
    } finally {
      unsaved().length ? review() : $("dialog").close();
    }
  });
}

const dropping = (name, label) =>
  settling(label, () => (giveUp(name), say("Your version was given up.")));

function drawConflict(name, entry) {
  const { clause, what, theirs, yours, gone, cut, revision } = entry.conflict;
  const other = theirs.who || "Someone, by other means";
  const when = theirs.when ? `, ${new Date(theirs.when).toLocaleString()}` : "";
  const mine = settling("Keep mine", () => {
    const { call, request, label, who } = entry;
    keep(name, { call, request, label, who, clause: entry.clause, revision });
    return send(name);
  });
  const areRivals = !gone && !cut;
  const choices = [!gone && mine, !areRivals && dropping(name, "Give up mine")];
  const versions = [
    version(other + when, theirs.text, areRivals && dropping(name, "Keep theirs")),
    version(`You (${yours?.who ?? entry.who})`, yours?.text || entry.request.text, choices),
  ];
  const fate = gone ? "has gone" : "was split or merged while you wrote";
  const title = areRivals ? `Two versions of the ${what} of ${clause}` : `${clause} ${fate}`;
  const advice = gone && hint("Copy your words before you give them up.");
  const both = h("div", { className: "versions" }, versions);
  return h("section", {}, h("h3", {}, title), both, advice);
}

function drawFailure(name, entry) {
  const { label, call, clause, request, error } = entry;
  const typed = Object.values({ ...request, clause: "" }).flatMap((value) =>
    value && typeof value === "object" ? Object.values(value) : [value],
  );
  const again = settling("Try again", () => ((entry.isTyping = false), send(name)));
  const visit = button("Go to it", () => ($("dialog").close(), choose(clause)));
  return h(
    "section",
    {},
    h("h3", {}, `${clause}: ${label?.toLowerCase() ?? call.replaceAll("_", " ")}`),
    h("p", { className: "quoted" }, label ? request.text : typed.filter(Boolean).join(" · ")),
    error && h("p", { className: "error" }, error),
    h("div", { className: "buttons" }, again, visit, dropping(name, "Give it up")),
  );
}

function review() {
  if (!unsaved().length) return say("Everything is saved.");
  const draw = ([name, entry]) => (entry.conflict ? drawConflict : drawFailure)(name, entry);
  // No button has the focus, so that an Enter meant for something else chooses nothing.
  const list = h("div", { tabIndex: -1, className: "unsaved-list" }, unsaved().map(draw));
  open("Not saved", [list, hint("Until you choose, this browser keeps your version.")]);
  list.focus();
}

addKey("!", "Settle what is not saved", review, { anywhere: true });
$("unsaved").onclick = () => inTurn(review);

addEventListener("unsaved", () => {
  const entries = unsaved();
  $("unsaved").hidden = !entries.length;
  $("unsaved").firstChild.textContent = `${entries.length} not saved `;
  $("unsaved").className = entries.some(([, entry]) => entry.error) ? "error" : "warning";
});

// The choice does not break in on someone who has gone on to type elsewhere.
addEventListener("conflict", () => inTurn(() => isInBox() || review()));
addEventListener("beforeunload", (event) => outbox.size && event.preventDefault());
