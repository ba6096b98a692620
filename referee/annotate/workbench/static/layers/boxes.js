// The boxes for one's own translation and note, beneath what the editors have.

import { box } from "../box.js";
import { field, hint, open } from "../dialog.js";
import { addKey, addSection, keyButton } from "../hooks.js";
import { current, h, isOwn, page } from "../page.js";
import { selectedWords } from "../selection.js";
import { mine } from "./own.js";
import { noteOnWords } from "./phrase.js";

const NAMES = new Intl.DisplayNames("en", { type: "language" });
let language = localStorage.getItem("referee.language") ?? "en";

// One's own source has one English translation and one note, which are in no layer.
const isUnsigned = () => isOwn() && language === "en";

// The entries that the two boxes hold, if any.
export const boxed = (row) => [
  mine(row, "translation").find((entry) => entry.language === language && !isUnsigned()),
  mine(row, "note").find((entry) => !entry.phrase && !isOwn()),
];

const translation = box({ label: "Translation", key: "t", call: "translate" });
const note = box({ label: "Note", key: "o", call: "note" });
const editors = h("div", { id: "editors" });

function drawEditors(row) {
  const said = (title, words) =>
    words && h("p", {}, h("small", {}, title), h("span", { className: "quoted" }, words));
  const parts = row.editors && [
    said("The editors' note", row.editors.note),
    said("A translation written by hand in this folder", row.translation),
    said("A note written by hand in this folder", row.note),
  ];
  editors.replaceChildren(...(parts ?? []).filter(Boolean));
}

function draw(row) {
  const [translated, noted] = boxed(row).map((entry) => entry?.text ?? "");
  const into = language === "en" ? {} : { language };
  const [first, second] = [translation, note].map((each) => each.element.firstChild);
  const title = `${isUnsigned() ? "T" : "Your t"}ranslation into ${NAMES.of(language)}`;
  first.textContent = language === page.language ? `In today's ${NAMES.of(language)}` : title;
  second.textContent = isOwn() ? "Note" : "Your note";
  translation.area.lang = language;
  translation.show({ clause: row.id, ...into }, isUnsigned() ? row.translation : translated);
  note.show({ clause: row.id }, isOwn() ? row.note : noted);
  drawEditors(row);
}

function chooseLanguage() {
  const code = h("input", { value: language, autocapitalize: "off" });
  const body = [field("The language's code", code), hint("Such as en, de, ru, ja or pt-BR.")];
  open("Translate into another language", body, () => {
    const typed = code.value.trim();
    if (!/^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/i.test(typed))
      throw new Error(`“${typed}” is no code of a language.`);
    const [main, ...variety] = typed.split("-");
    language = [main.toLowerCase(), ...variety].join("-");
    localStorage.setItem("referee.language", language);
    draw(current());
  });
  code.select();
}

const write = () => (selectedWords() ? noteOnWords(current()) : note.focus());
addKey("t", "Translate it; Enter saves, Esc gives up", translation.focus, { types: true });
addKey("T", "Choose the language to translate into", chooseLanguage, { types: true });
addKey("o", "Write a note, on the selected words if there are any", write, { types: true });
addKey("O", "Write a note on some of its words", () => noteOnWords(current()), { types: true });

const buttons = [keyButton("T", "Language"), keyButton("O", "Note on words")];
addSection({
  order: 20,
  element: h(
    "div",
    {},
    [editors, translation.element, note.element],
    h("div", { id: "writing", className: "buttons" }, buttons),
  ),
  draw,
});
