// Binding a table as a tariff: what each of its columns and rows stands for.

import { hint, open } from "../dialog.js";
import { ask, button, clauses, edit, h, inTurn, page } from "../page.js";
import { ABOUT_PARENTS, parentField } from "./parent.js";

const ABOUT =
  "Say what each column and each row stands for. The figures are the cells' own, and each " +
  "payment cites its row. What is in amber will be left out.";

// The row at this place, or the next that there is.
export const tableAt = (place) =>
  [...clauses().slice(place), ...clauses().slice(0, place)].find((row) => row.inTable);

function meaning(label, choices, means) {
  const select = h("select", { ariaLabel: label }, new Option("left out", ""), choices);
  if (![...select.options].some((option) => option.value === means)) select.add(new Option(means));
  select.value = means;
  select.onchange = () => (select.className = select.value ? "" : "warning");
  select.onchange();
  return select;
}

function drawForm({ columns, rows, forColumns, forRows }) {
  const option = ([value, words]) => new Option(words, value);
  const group = ([label, each]) => h("optgroup", { label }, Object.entries(each).map(option));
  const forColumn = ({ at, head, means }) => {
    const choices = forColumns.map((key) => new Option(key));
    return [at, meaning(`Column ${head || at}`, choices, means)];
  };
  const forRow = ({ id, title, means }) => [
    id,
    meaning(`Row ${id}: ${title}`, Object.entries(forRows).map(group), means),
  ];
  const [across, down] = [columns.map(forColumn), rows.map(forRow)];
  const words = (text) => h("div", { className: "quoted", lang: page.language }, text);
  const heads = columns.map(({ head }, n) => h("th", {}, words(head), across[n][1]));
  const line = ({ title, cells }, n) =>
    h(
      "tr",
      {},
      h("th", {}, h("div", {}, words(title), down[n][1])),
      cells.map((cell) => h("td", {}, cell)),
    );
  const values = (pairs) => Object.fromEntries(pairs.map(([key, select]) => [key, select.value]));
  return {
    element: h("table", {}, h("tr", {}, h("td"), heads), rows.map(line)),
    said: () => ({ columns: values(across), rows: values(down) }),
  };
}

// The referee works these out by judging deals, so they show what the table has really done.
async function showPrices() {
  const line = (tag) => (cells) => h("tr", {}, ...cells.map((cell) => h(tag, {}, cell)));
  const part = ({ title, heads, rows, notes }) => [
    h("h3", {}, title),
    h("table", {}, line("th")(heads), rows.map(line("td"))),
    notes.map(hint),
  ];
  const grids = await ask("prices");
  const body = h("div", { className: "prices wide", tabIndex: 0 }, grids.map(part));
  open(`What ${page.source} pays`, [body]);
}

export async function bindTable(row) {
  const parent = await parentField();
  const place = h("div", { className: "tariff wide" });
  const remove = button("Remove the tariff", async () => {
    await edit("unbind_table", { clause: row.id });
    place.closest("dialog").close();
  });
  let form;
  async function draw() {
    const table = await ask("table_form", { clause: row.id, parent: parent.select.value });
    form = drawForm(table);
    place.replaceChildren(form.element);
    remove.hidden = !table.tariff;
  }
  parent.select.onchange = () => inTurn(draw);
  await draw();
  const first = page.parent ? [] : [hint(ABOUT_PARENTS), parent.element];
  open("Bind the table as a tariff", [...first, hint(ABOUT), place, remove], async () => {
    await edit("bind_table", { clause: row.id, parent: parent.select.value, ...form.said() });
    await showPrices();
  });
}
