// One rule of the parent, beside the clauses of the text that may state it.

import { hint } from "../dialog.js";
import { ask, button, h, inTurn, page, rowOf } from "../page.js";
import { figureFields } from "./figures.js";

const ABOUT_READINGS =
  "The parent is in doubt here. If your clause decides it, choose that reading before you answer.";

const rule = h("div", { id: "rule" });
const search = h("input", { type: "search", placeholder: "Search the text  ( / )" });
const list = h("ul", { id: "candidates", className: "choices", ariaLabel: "Clauses of the text" });
const ticked = h("p", { className: "faint" });
const cruxes = h("div", { className: "cruxes" });
export const figures = figureFields();
export const element = h(
  "div",
  { className: "pair" },
  h("div", {}, rule, cruxes),
  h("div", {}, h("h3", {}, "Your text", search), list, ticked, figures.element),
);
search.ariaLabel = "Search the text";

// `ticked` are the clauses that state the rule beside the one `at` which the list stands.
const state = { rule: null, found: [], at: 0, ticked: new Set(), readings: {} };

export function chosenClauses() {
  const here = state.found[state.at]?.id;
  if (!here && !state.ticked.size) throw new Error("No clause is chosen: try other words.");
  return [...new Set([...state.ticked, here].filter(Boolean))];
}

export const readings = () => state.readings;

function drawList() {
  const item = ({ id }, n) => {
    const { text, translation, bindings = [], flags = [] } = rowOf(id) ?? {};
    const others = bindings.filter((each) => each.restates !== state.rule.id && !each.label).length;
    const box = h("input", { type: "checkbox", checked: state.ticked.has(id), tabIndex: -1 });
    box.ariaLabel = `${id} states it too`;
    box.onclick = (event) => (event.stopPropagation(), box.blur(), tick(id));
    const about = [
      h("p", { className: "quoted", lang: page.language }, text),
      translation && h("p", { className: "quoted faint" }, translation),
      flags.map((flag) => h("p", { className: "error" }, flag)),
      h("small", {}, id, others && ` · states ${others} more`),
    ];
    const className = n === state.at ? "chosen" : "";
    return h("li", { className, onclick: () => move(n - state.at) }, box, h("div", {}, about));
  };
  const none = h("li", { className: "faint" }, "No clause has these words.");
  list.replaceChildren(...(state.found.length ? state.found.map(item) : [none]));
  ticked.textContent = state.ticked.size ? `Together: ${chosenClauses().join(", ")}.` : "";
  list.querySelector(".chosen")?.scrollIntoView({ block: "nearest" });
}

// The figures that stand are shown for the clause that gave them. Any other proposes its own.
export function move(step) {
  state.at = Math.max(0, Math.min(state.at + step, state.found.length - 1));
  const [{ answer, fields }, here] = [state.rule, state.found[state.at]];
  if (!step || !state.ticked.size)
    figures.show(fields, answer?.clauses.includes(here?.id) ? answer.figures : here?.figures);
  drawList();
}

export function tick(id = state.found[state.at]?.id) {
  if (id && !state.ticked.delete(id)) state.ticked.add(id);
  drawList();
}

async function seek() {
  const standing = search.value ? [] : (state.rule.answer?.clauses ?? []);
  const chosen = search.value ? [] : [...standing, ...state.ticked];
  state.found = await ask("likeliest", { rule: state.rule.id, words: search.value, chosen });
  state.at = 0;
  move(0);
}

const everyReading = () =>
  state.rule.cruxes.flatMap((crux) => Object.keys(crux.readings).map((name) => [crux, name]));

// The readings are numbered from 1. Choosing one again leaves the crux open.
export function chooseReading(number) {
  const [crux, name] = everyReading()[number - 1] ?? [];
  if (!crux) return;
  if (state.readings[crux.id] === name) delete state.readings[crux.id];
  else state.readings[crux.id] = name;
  drawCruxes();
}

function drawCruxes() {
  const drawReading = ([crux, name], n) => {
    const words = [crux.readings[name], name === crux.default && " (by default)"];
    const choice = button([h("kbd", {}, `${n + 1}`), " ", words], () => chooseReading(n + 1));
    choice.ariaPressed = state.readings[crux.id] === name;
    return [name === Object.keys(crux.readings)[0] && h("h3", {}, crux.question), choice];
  };
  const parts = everyReading().map(drawReading);
  cruxes.replaceChildren(h("div", {}, parts, parts.length && hint(ABOUT_READINGS)));
}

export async function show(shown) {
  const { id, text, english, language, also, citation, status, does, prices, answer } = shown;
  const several = answer?.clauses.length > 1 && ["same", "figures"].includes(answer.says);
  Object.assign(state, { rule: shown, ticked: new Set(several ? answer.clauses : []) });
  [state.readings, search.value] = [{ ...answer?.readings }, ""];
  await seek();
  const whose = ["stated", "restored"].includes(status) ? citation : `${status} by the editors`;
  rule.replaceChildren(
    h("h3", {}, "The parent's rule"),
    ...[english, ...also].map((words) => h("p", { className: "quoted" }, words)),
    text === english ? "" : h("p", { className: "quoted faint", lang: language }, text),
    h("p", { className: "faint" }, h("code", {}, id), ` · ${whose}`),
    h("p", { className: "faint" }, `It runs as: ${does.join("; ")}.`),
    prices.length ? h("p", { className: "faint" }, `Its prices: ${prices.join(", ")}.`) : "",
  );
  drawCruxes();
}

export const focusSearch = () => (search.focus(), search.select());

let isWaiting = false;
search.oninput = () => {
  if (!isWaiting) inTurn(() => ((isWaiting = false), seek()));
  isWaiting = true;
};
search.onkeydown = (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (step) (event.preventDefault(), inTurn(() => move(step)));
  // The next key is then an answer.
  if (event.key === "Enter") search.blur();
};
