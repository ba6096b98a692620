// Everyone's signed entries on the chosen clause. Only one's own can be changed.

import { field, hint, open, quoted } from "../dialog.js";
import { addKey, addSection, keyButton } from "../hooks.js";
import { ask, button, current, edit, h, page } from "../page.js";
import { boxed } from "./boxes.js";
import { isMine, mine } from "./own.js";
import { addReading } from "./reading.js";

function change(row, entry) {
  const text = h("textarea", { value: entry.text, lang: entry.language, rows: 3 });
  const confirming = entry.outdated && hint("Saving confirms it on the words of today.");
  const title = entry.phrase ? `On “${entry.phrase}”` : entry.title;
  open(`Change your ${entry.kind}`, [quoted(row), field(title, text), confirming], () =>
    edit("reword", { clause: row.id, entry: entry.id, text: text.value }),
  );
}

const withdraw = (row, entry) => edit("withdraw_entry", { clause: row.id, entry: entry.id });

function drawEntry(row, entry) {
  const phrase = entry.phrase && h("q", { lang: page.language }, entry.phrase);
  const about = [
    h("div", {}, h("b", {}, entry.title), " ", phrase, h("code", {}, entry.other)),
    entry.says && h("p", { className: "quoted", dir: "auto", lang: entry.language }, entry.says),
    entry.remarks.map((remark) => h("div", { className: "faint" }, remark)),
    entry.warning && h("div", { className: "warning" }, entry.warning),
    h("div", { className: "faint" }, h("bdi", {}, entry.author), entry.date && ` · ${entry.date}`),
  ];
  const buttons = isMine(entry) && [
    entry.kind !== "check" && button("Change", () => change(row, entry)),
    button("Withdraw", () => withdraw(row, entry)),
  ];
  return h("li", {}, h("div", {}, about), buttons && h("span", { className: "own" }, buttons));
}

function check(row) {
  const ticks = row.checkable.map(({ what, on, before, text }) => {
    const isOn = (mark) => mark.of === what && (!on || mark.here?.before === before);
    const mark = mine(row, "check").find((each) => isOn(each) && !each.outdated);
    const box = h("input", { type: "checkbox", checked: Boolean(mark) });
    const words = on ? `“${on}”, where the seed has “${text}”` : text;
    const shown = [box, ` The ${what} `, h("span", { className: "quoted" }, words)];
    function save() {
      if (box.checked === Boolean(mark)) return;
      if (mark) return withdraw(row, mark);
      return edit("mark_checked", { clause: row.id, what, on, before, seen: text });
    }
    return { label: h("label", { className: "tick" }, shown), save };
  });
  const help = hint("Tick what you have held against the source and found right (Space ticks).");
  const body = [quoted(row), help, ...ticks.map((tick) => tick.label)];
  open(`Mark as checked in ${row.id}`, body, async () => {
    for (const tick of ticks) await tick.save();
  });
}

const offers = {
  v: (row) => row.checkable.length > 0,
  d: (row) => Boolean(row.editors?.cruxes),
};
addKey("v", "Mark its translation or a correction as checked", () => check(current()), {
  types: true,
  when: () => offers.v(current()),
});
addKey(
  "d",
  "Add a reading to a crux on it",
  async () => addReading(current(), await ask("cruxes", { clause: current().id })),
  { types: true, when: () => offers.d(current()) },
);

const buttons = [keyButton("v", "Mark as checked"), keyButton("d", "Reading")];
const list = h("ul", { id: "signed" });
let drawn;
addSection({
  order: 25,
  element: h("div", {}, h("h3", {}, "Signed ", h("span", { id: "signing" }, buttons)), list),
  when: (row) => row.signed.length > 0 || offers.v(row) || offers.d(row),
  draw(row) {
    const hasMore = (entry) => entry.outdated || entry.tags.length > 0;
    const listed = row.signed.filter((entry) => hasMore(entry) || !boxed(row).includes(entry));
    // Another's edit elsewhere must not take the focus from a button.
    const state = JSON.stringify([row.id, row.text, page.who, listed]);
    if (state !== drawn) list.replaceChildren(...listed.map((entry) => drawEntry(row, entry)));
    drawn = state;
    for (const each of buttons) each.hidden = !offers[each.dataset.key](row);
  },
});
