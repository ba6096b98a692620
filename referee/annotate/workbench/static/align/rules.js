// The view in which a parent's rules are answered, one by one or a group at a time.

import { hint } from "../dialog.js";
import { addView } from "../hooks.js";
import { ask, button, choose, edit, h, inTurn, isOwn, page, rowOf, say } from "../page.js";
import * as card from "./card.js";
import { writeExample } from "./example.js";
import { ABOUT_PARENTS, parentField } from "./parent.js";
import { bindTable, tableAt } from "./table.js";

const SAYS = {
  same: "the same",
  figures: "other figures",
  absent: "absent",
  "not-said": "not said",
  replaced: "replaced",
  table: "by your table",
};
const PROOFS = {
  figures: "The audit asks for a worked example of them.",
  table: "The audit asks for one worked example of the table.",
};
const ANSWERS = [
  ["s", "same", "The chosen clause says this. The rule runs as it is, and cites your clause."],
  ["f", "figures", "The same rule, run with the figures in the fields above."],
  ["a", "absent", "This game has no such rule. It is taken out of play."],
  ["n", "not-said", "The text is silent. The rule runs on, and reports mark it as borrowed."],
];

let survey;
let drawnAt;
let lastDone;
let shown = {};
const rules = () => survey.groups.flatMap((group) => group.rules);
const groupOf = (rule) => survey.groups.find((group) => group.rules.includes(rule));
const open = (some) => some.filter((rule) => !rule.answer);
const stating = () => rowOf(shown.answer?.clauses[0]);

const body = h("div");
const progress = h("div", { id: "answered" });
const outline = h("div", { id: "outline" });
const standing = h("p", { id: "standing" });
const bulk = h("div", { className: "buttons" });
const keyed = (key, label, task = keys[key][1]) => button([label, " ", h("kbd", {}, key)], task);

function drawOutline() {
  const line = (rule) => {
    const says = h("small", { className: rule.answer?.says ?? "" }, SAYS[rule.answer?.says]);
    const className = rule === shown ? "chosen" : "";
    const onclick = () => inTurn(() => show(rule));
    return h("li", { className, onclick, title: rule.english }, h("div", {}, rule.english), says);
  };
  const part = ({ name, rules }) => {
    const count = h("small", {}, `${rules.length - open(rules).length} of ${rules.length}`);
    const head = button([name, count], () => show(open(rules)[0] ?? rules[0]));
    return [head, rules.includes(shown) && h("ul", {}, rules.map(line))];
  };
  outline.replaceChildren(...survey.groups.flatMap(part).filter(Boolean));
  const top = outline.querySelector(".chosen").offsetTop - outline.clientHeight / 2;
  outline.scrollTo({ top });
}

function drawProgress() {
  const [all, left] = [rules().length, open(rules()).length];
  const counts = Object.entries(SAYS).map(([says, words]) => {
    const count = rules().filter((rule) => rule.answer?.says === says).length;
    return count && `${count} ${words}`;
  });
  const rest = () => (view.close(), choose(survey.left[0]));
  progress.replaceChildren(
    h("progress", { max: all, value: all - left, ariaLabel: "Rules answered" }),
    h("b", {}, `${all - left} of ${all} rules answered`),
    h("span", { className: "faint" }, counts.filter(Boolean).join(", ")),
    survey.left.length ? button(`${survey.left.length} of your clauses are left`, rest) : "",
    tableAt(0) ? keyed("b", "Tariff") : "",
  );
  const { name, rules: members } = groupOf(shown);
  const near = open(members).length;
  const offered = [
    near && keyed("g", `Not said: the ${near} open in “${name}”`),
    left && keyed("G", `Not said: all ${left} open`),
    shown.answer && keyed("x", "Take the answer back"),
    stating() && keyed("e", "Worked example"),
  ];
  bulk.replaceChildren(...offered.filter(Boolean));
}

// The card is left alone, with what was typed in it, unless the rule or its answer is another.
async function show(rule) {
  if (JSON.stringify(rule) !== JSON.stringify(shown)) await card.show(rule);
  shown = rule;
  const { says, clauses = [] } = rule.answer ?? {};
  const where = clauses.length ? `, in ${clauses.join(", ")}` : "";
  standing.textContent = says ? `Answered: ${SAYS[says]}${where}. ${PROOFS[says] ?? ""}` : "";
  for (const each of answers.children) each.firstChild.ariaPressed = each.dataset.says === says;
  drawOutline();
  drawProgress();
}

async function refresh() {
  drawnAt = page.revision;
  survey = await ask("survey");
  return rules().find((rule) => rule.id === shown.id);
}

async function sendAndGoOn(call, request) {
  await edit(call, request);
  element.closest("#view")?.focus({ preventScroll: true });
  const rule = await refresh();
  const at = rules().indexOf(rule);
  await show(open([...rules().slice(at), ...rules().slice(0, at)])[0] ?? rule);
}

const leaveUnsaid = (group) => sendAndGoOn("leave_unsaid", { group });

function answer(says) {
  const request = { rule: shown.id, says };
  if (says === "figures") {
    if (!shown.fields.length) throw new Error("This rule has no figures.");
    request.figures = card.figures.changed();
    if (!Object.keys(request.figures).length) {
      say("Change a figure, and press Enter.");
      return card.figures.focus();
    }
  }
  if (says === "same" || says === "figures")
    Object.assign(request, { clauses: card.chosenClauses(), readings: card.readings() });
  return sendAndGoOn("answer", request);
}

function step(by) {
  const all = rules();
  return show(all[Math.max(0, Math.min(all.indexOf(shown) + by, all.length - 1))]);
}

function toGroup(by) {
  const group = survey.groups[survey.groups.indexOf(groupOf(shown)) + by];
  return group && show(open(group.rules)[0] ?? group.rules[0]);
}

const ofRules = {
  ...Object.fromEntries(ANSWERS.map(([key, says, does]) => [key, [does, () => answer(says)]])),
  ...Object.fromEntries(
    [..."123456789"].map((n) => [n, [`Choose reading ${n}`, () => card.chooseReading(Number(n))]]),
  ),
  ArrowDown: ["Next clause", () => card.move(1)],
  ArrowUp: ["Previous clause", () => card.move(-1)],
  t: ["Tick this clause, to choose another beside it", () => card.tick()],
  "/": ["Search the text for another clause", card.focusSearch],
  j: ["Next rule", () => step(1)],
  k: ["Previous rule", () => step(-1)],
  J: ["Next group", () => toGroup(1)],
  K: ["Previous group", () => toGroup(-1)],
  g: ["Not said: the rest of this group", () => leaveUnsaid(groupOf(shown).name)],
  G: ["Not said: all the rest", () => leaveUnsaid("")],
  x: ["Take the answer back", () => sendAndGoOn("answer", { rule: shown.id, says: "open" })],
  e: ["Write a worked example", () => stating() && writeExample(stating())],
  b: ["Bind a table as a tariff", () => tableAt(0) && bindTable(tableAt(0))],
};
const whenBegun = (task) => () => work.isConnected && task();
const keys = Object.fromEntries(
  Object.entries(ofRules).map(([key, [about, task]]) => [key, [about, whenBegun(task)]]),
);

const answers = h(
  "div",
  { id: "answers" },
  ANSWERS.map(([key, says, does]) => {
    const label = SAYS[says][0].toUpperCase() + SAYS[says].slice(1);
    const part = h("div", {}, keyed(key, label), h("small", {}, does));
    part.dataset.says = says;
    return part;
  }),
);
card.figures.element.onkeydown = (event) => {
  if (event.key === "Enter" && event.target.matches("input, select")) inTurn(keys.f[1]);
};

const sheet = h("div", { id: "sheet" }, card.element, standing, answers, bulk);
const work = h("div", { id: "rules" }, progress, outline, sheet);
const title = h("h2");
const another = button("Change the parent", drawParents);
const heading = h("div", { className: "buttons" }, title, another);
const element = h("div", { id: "aligning" }, heading, body);

async function drawParents() {
  const parent = await parentField();
  const begin = () => edit("begin_ruleset", { parent: parent.select.value }).then(draw);
  const about = hint("You then go through its rules, and say of each what your text makes of it.");
  const start = Object.assign(button("Begin", begin), { className: "chief" });
  parent.select.disabled = false;
  parent.select.onkeydown = (event) => event.key === "Enter" && inTurn(begin);
  title.textContent = "Align the text with a parent's rules";
  [another.hidden, drawnAt] = [true, null];
  const parts = [hint(ABOUT_PARENTS), parent.element, about, start];
  body.replaceChildren(h("div", { id: "parents" }, parts));
  parent.select.focus();
}

async function draw() {
  if (!page.parent) return drawParents();
  if (drawnAt === page.revision) return;
  const isUndone = page.done !== lastDone && /^(un|re)did/.test(page.done?.[0]);
  lastDone = page.done;
  const before = new Map(survey ? rules().map((rule) => [rule.id, JSON.stringify(rule)]) : []);
  const rule = await refresh();
  // One's own Undo leads back to the rule that it changed. Nobody else's edit moves the page.
  const isChanged = (each) => before.get(each.id) !== JSON.stringify(each);
  const changed = isUndone && rules().find(isChanged);
  title.textContent = `The rules of ${survey.title}, beside your text`;
  another.hidden = open(rules()).length < rules().length;
  if (!work.isConnected) (body.replaceChildren(work), element.closest("#view")?.focus());
  await show((rule && (changed || rule)) ?? open(rules())[0] ?? rules()[0]);
}

const about = "Answer the parent's rules, one by one";
const view = addView({ key: "A", label: "Rules", about, element, draw, keys, when: isOwn });
