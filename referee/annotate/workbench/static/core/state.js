// What the page knows of its source, and which clause is chosen.

export const page = { rows: [], place: 0 };
export const announce = (name, detail) => dispatchEvent(new CustomEvent(name, { detail }));

let all = [];
let places = new Map();

export const clauses = () => all;
export const current = () => all[page.place];
export const rowOf = (id) => all[places.get(id)];
export const isOwn = () => !page.builtIn;

export function choose(id) {
  page.place = places.get(id) ?? page.place;
  announce("chosen");
}

// An answer of the server has every row, or only those that have changed.
export function take({ rows, changed = [], gone = [], ...head }) {
  const chosen = current()?.id;
  Object.assign(page, head, { rows: rows ? kept(rows) : patched(changed, gone) });
  all = page.rows.filter((row) => row.id);
  if (all.length !== places.size || all.some((row, n) => places.get(row.id) !== n))
    places = new Map(all.map((row, n) => [row.id, n]));
  page.place = places.get(chosen) ?? Math.max(Math.min(page.place, all.length - 1), 0);
  announce("edited");
}

// A row that is as it was stays the same object, and so is not drawn again.
function kept(rows) {
  const known = new Map(page.rows.map((row) => [JSON.stringify(row), row]));
  return rows.map((row) => {
    const words = known.size && JSON.stringify(row);
    const old = known.get(words);
    known.delete(words);
    return old ?? row;
  });
}

function patched(changed, gone) {
  const stale = new Set([...gone, ...changed.map((each) => each.key)]);
  const following = new Map(changed.map((each) => [each.after, each]));
  const rows = [];
  function addAfter(key) {
    for (let next = following.get(key); next; next = following.get(next.key))
      rows.push(...next.rows);
  }
  addAfter(null);
  page.rows.forEach((row, n) => {
    if (stale.has(row.key)) return;
    rows.push(row);
    if (page.rows[n + 1]?.key !== row.key) addAfter(row.key);
  });
  return rows;
}
