// Writing a clause's worked example, with its verdict beside it.

import { hint, open, quoted } from "../dialog.js";
import { ask, edit, h, page } from "../page.js";

const PAUSE = 250;

function drawForms(forms) {
  const line = ([form, meaning]) =>
    h("tr", {}, h("td", {}, h("code", {}, form)), h("td", { className: "faint" }, meaning));
  const summary = h("summary", {}, "The lines that a log of this game may have");
  return h("details", {}, summary, h("table", { className: "list" }, forms.map(line)));
}

export async function writeExample(row) {
  const { text, forms } = await ask("example", { clause: row.id });
  // What is typed outlives the dialog, and the page, until it is saved.
  const shelf = `referee.example ${JSON.stringify([page.folder, row.id])}`;
  const kept = localStorage.getItem(shelf);
  const log = h("textarea", { value: kept ?? text, ariaLabel: "The log", spellcheck: false });
  const outcome = h("p", { id: "outcome", role: "status" });
  const report = h("pre", { id: "report", tabIndex: 0, ariaLabel: "The verdict" });
  async function judge() {
    const judged = log.value;
    const failed = (error) => ({ report: "", failures: [error.message], unshown: [] });
    const found = await ask("verdict", { clause: row.id, text: judged }).catch(failed);
    if (judged !== log.value) return;
    report.textContent = found.report;
    outcome.className = found.failures.length || found.unshown.length ? "warning" : "holds";
    const rest = found.unshown.length ? ` It does not yet show: ${found.unshown.join("; ")}.` : "";
    outcome.textContent = found.failures.join("\n") || `The example holds.${rest}`;
  }
  let pause;
  log.oninput = () => {
    localStorage.setItem(shelf, log.value);
    outcome.className = "faint";
    clearTimeout(pause);
    pause = setTimeout(judge, PAUSE);
  };
  log.onkeydown = (event) => {
    if (event.key === "Enter" && !event.ctrlKey && !event.metaKey) event.stopPropagation();
  };
  const back = h("button", { type: "button", hidden: kept === null }, "Give up what was typed");
  back.onclick = () => {
    [log.value, back.hidden] = [text, true];
    localStorage.removeItem(shelf);
    judge();
  };
  const sides = h("div", { className: "example wide" }, log, h("div", {}, outcome, report));
  const keys = hint("In the log, Enter begins a new line and Ctrl+Enter saves.");
  const parts = [quoted(row), sides, keys, back, drawForms(forms)];
  open(`A worked example of ${row.id}`, parts, async () => {
    await edit("write_example", { clause: row.id, text: log.value });
    localStorage.removeItem(shelf);
  });
  const blank = log.value.search(/(?<=^expect:.*)\?/m);
  log.focus();
  if (blank >= 0) log.setSelectionRange(blank, blank + 1);
  await judge();
}
