// The edits that ask for more than a key.

import { $, ask, edit, h, inTurn, page } from "./page.js";

const field = (label, control) => h("label", {}, label, control);
const quoted = (row) => h("p", { className: "quoted", lang: page.language }, row.text);
const hint = (words) => h("p", { className: "faint" }, words);
const options = (names) => names.map((name) => new Option(name));

// A refused edit leaves the dialog open, with what was typed.
function open(title, body, save, onkeydown) {
  const dialog = $("dialog");
  const form = dialog.firstElementChild;
  $("dialog-title").textContent = title;
  $("dialog-body").replaceChildren(...body.filter(Boolean));
  $("dialog-error").textContent = "";
  $("dialog-save").hidden = !save;
  $("dialog-close").onclick = () => dialog.close();
  form.onsubmit = (event) => {
    event.preventDefault();
    inTurn(async () => {
      try {
        if (dialog.open) await save?.();
        dialog.close();
      } catch (error) {
        $("dialog-error").textContent = error.message;
      }
    });
  };
  form.onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing && event.target.tagName !== "BUTTON") {
      event.preventDefault();
      form.requestSubmit();
    } else if (event.key === "Escape") dialog.close();
    else onkeydown?.(event);
  };
  dialog.showModal();
}

export function correct(row, suggestion) {
  const text = h("textarea", { value: row.text, lang: page.language });
  const evidence = h("input");
  const words = suggestion
    ? hint(`${suggestion.words} → ${suggestion.value}`)
    : field("Reading", text);
  const body = [words, field("Evidence (needed if a figure changes)", evidence)];
  open(
    `Correct ${row.id}`,
    [...body, hint("The source's own words are kept beside yours.")],
    () => {
      const request = { clause: row.id, evidence: evidence.value };
      if (suggestion) return edit("accept", { ...request, key: suggestion.key });
      return edit("correct", { ...request, wrong: row.text, right: text.value });
    },
  );
}

export function split(row) {
  const words = row.text.split(" ");
  const spans = words.map((word, n) => h("span", { onclick: () => choose(n) }, `${word} `));
  let at;
  function choose(n) {
    at = Math.max(1, Math.min(n, words.length - 1));
    spans.forEach((span, n) => {
      span.className = n < at ? "word" : n > at ? "word second" : "word second chosen";
    });
  }
  const afterStop = (_, n) => n > 0 && /[,;:.!?]$/.test(words[n - 1]);
  choose(words.findIndex(afterStop));
  const moves = {
    ArrowLeft: () => at - 1,
    ArrowRight: () => at + 1,
    ArrowUp: () => words.findLastIndex((word, n) => n < at && afterStop(word, n)),
    ArrowDown: () =>
      Math.max(
        at,
        words.findIndex((word, n) => n > at && afterStop(word, n)),
      ),
  };
  open(
    `Split ${row.id}`,
    [
      h("p", { className: "quoted", lang: page.language }, spans),
      hint("Choose the new clause's first word: ← → by word, ↑ ↓ by punctuation, or click."),
    ],
    () => edit("split", { clause: row.id, at: words.slice(at).join(" ") }),
    (event) => moves[event.key] && choose(moves[event.key]()),
  );
}

export function rename(row, follow) {
  const id = h("input", { placeholder: "such as must-trump" });
  open(`Rename ${row.id}`, [quoted(row), field(`New id, after “${page.source}.”`, id)], async () =>
    follow(await edit("rename", { clause: row.id, id: id.value.trim() })),
  );
}

// A search box over a list, from which the arrow keys choose.
function picker(label, words, request, onchoose) {
  const list = h("ul", { className: "choices", tabIndex: 0 });
  const search = h("input", { value: words, type: "search", autofocus: true });
  let found = [];
  let at = 0;
  function choose(n) {
    at = Math.max(0, Math.min(n, found.length - 1));
    [...list.children].forEach((item, n) => item.classList.toggle("chosen", n === at));
    list.children[at]?.scrollIntoView({ block: "nearest" });
    onchoose?.(found[at]);
  }
  let waiting = false;
  function refresh() {
    if (waiting) return;
    waiting = true;
    inTurn(async () => {
      waiting = false;
      found = await ask("others", { words: search.value, ...request() });
      const item = ({ id, text, about }, n) => {
        const parts = [h("code", {}, id), h("div", { className: "quoted" }, text)];
        const english = about !== text && h("div", { className: "quoted faint" }, about);
        return h("li", { onclick: () => choose(n) }, h("div", {}, parts, english));
      };
      list.replaceChildren(...found.map(item));
      choose(0);
    });
  }
  search.oninput = refresh;
  search.onkeydown = (event) => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (step) (choose(at + step), event.preventDefault());
  };
  refresh();
  function chosen() {
    if (!found[at]) throw new Error("Nothing is chosen: try other words.");
    return found[at].id;
  }
  return { parts: [field(label, search), list], chosen, refresh };
}

export function link(row, other = "") {
  const others = picker(
    "The other clause: words of its id, text or translation",
    other,
    () => ({}),
  );
  const relation = h(
    "select",
    {},
    new Option("say the same", "same"),
    new Option("differ", "differs"),
  );
  const topic = h("input", { placeholder: "such as: The duty to trump" });
  const body = [
    quoted(row),
    ...others.parts,
    field("They", relation),
    field("On the topic", topic),
  ];
  open(`Link ${row.id} to a parallel`, body, () => {
    const said = { relation: relation.value, topic: topic.value };
    return edit("link", { clause: row.id, other: others.chosen(), ...said });
  });
  if (other) topic.focus();
}

async function parents() {
  const rulesets = await ask("rulesets");
  const select = h("select", { disabled: Boolean(page.parent) }, options(Object.keys(rulesets)));
  select.value = page.parent || "boston";
  return [select, field(`The ruleset ${page.source} starts from`, select), rulesets];
}

const replacing = () => h("input", { placeholder: "such as boston.art17.no-duty-to-trump" });
const ids = (input) => input.value.split(/[\s,]+/).filter(Boolean);

export async function align(row) {
  const [parent, parentField] = await parents();
  const [values, replaces] = [h("input"), replacing()];
  const others = picker(
    "A function, or a clause of the parent whose functions yours takes over",
    "",
    () => ({ parent: parent.value }),
    (entry) => (values.value = entry?.values ?? ""),
  );
  parent.onchange = others.refresh;
  const more = [field("With the values", values), field("Also in place of the clauses", replaces)];
  open(`Align ${row.id}`, [quoted(row), parentField, ...others.parts, ...more], () => {
    const said = { values: values.value, replaces: ids(replaces), parent: parent.value };
    return edit("align", { clause: row.id, to: others.chosen(), ...said });
  });
}

export async function outline(row) {
  const [parent, parentField, rulesets] = await parents();
  const [event, replaces] = [h("select", { autofocus: true }), replacing()];
  parent.onchange = () => {
    const verbs = rulesets[parent.value].map((verb) => new Option(`judges “${verb}”`, verb));
    event.replaceChildren(new Option("makes payments", ""), ...verbs);
  };
  parent.onchange();
  const about = hint("This writes a Python function and an example in your folder, to fill in.");
  const more = [field("The rule", event), field("In place of the clauses", replaces), about];
  open(`A new rule for ${row.id}`, [quoted(row), parentField, ...more], () => {
    const said = { event: event.value, replaces: ids(replaces), parent: parent.value };
    return edit("outline", { clause: row.id, ...said });
  });
}

export function table(title, rows) {
  const line = (cells) =>
    h(
      "tr",
      {},
      cells.map((cell) => h("td", {}, cell)),
    );
  open(title, [h("table", {}, rows.map(line))]);
}
