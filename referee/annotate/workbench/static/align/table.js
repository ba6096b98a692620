// Giving a ruleset its prices: by a table's columns and rows, or by the figures of a sentence.

import { hint, open, options, quoted } from "../dialog.js";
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

const option = ([value, words]) => new Option(words, value);
const group = ([label, each]) => h("optgroup", { label }, Object.entries(each).map(option));

function drawForm({ columns, rows, forColumns, forRows }) {
  const forColumn = ({ at, head, means }) => [
    at,
    meaning(`Column ${head || at}`, options(forColumns), means),
  ];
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
  const grids = await ask("price_list");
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

export async function givePrices(row, parent) {
  const { lines, forColumns, forRows } = await ask("price_form", { clause: row.id, parent });
  if (!lines.length && !row.prices.length) throw new Error(`${row.id} gives no figure.`);
  const chosen = lines.map(([figure, price, column]) => [
    `${figure}`,
    meaning(`What ${figure} is the price of`, Object.entries(forRows).map(group), price),
    meaning(`Where ${figure} holds`, options(forColumns), column),
  ]);
  const line = ([figure, price, column]) =>
    h("p", { className: "buttons" }, h("b", {}, figure), "is the price of", price, "in", column);
  open(`The prices that ${row.id} gives`, [quoted(row), ...chosen.map(line)], async () => {
    const given = chosen.filter(([, price]) => price.value);
    const named = given.map(([figure, price, at]) => [`${price.value} / ${at.value}`, figure]);
    const prices = Object.fromEntries(named);
    if (Object.keys(prices).length < named.length) throw new Error("Two figures have one price.");
    await edit("set_prices", { clause: row.id, parent, prices });
    await showPrices();
  });
}
