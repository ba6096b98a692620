// The edits that ask for more than a key.

import { field, hint, open, quoted } from "./dialog.js";
import { parts } from "./hooks.js";
import { edit, h, page } from "./page.js";

export function correct(row, suggestion) {
  const text = h("textarea", { value: row.text, lang: page.language });
  const evidence = h("input");
  const words = suggestion
    ? hint(`${suggestion.words} → ${suggestion.value}`)
    : field("Reading", text);
  const added = parts.corrections.map((part) => part(row, suggestion ? null : text));
  const body = [...added, words, field("Evidence (needed if a figure changes)", evidence)];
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
