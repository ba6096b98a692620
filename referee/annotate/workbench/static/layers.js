// Translations, notes and parallels, and all that is signed.

import { addToRows } from "./hooks.js";
import "./layers/boxes.js";
import "./layers/signed.js";

export { link } from "./layers/parallels.js";

const isLinked = (row) =>
  Object.keys(row.parallels).length > 0 || row.signed.some((entry) => entry.kind === "link");

addToRows({
  tags: (row) => [
    (row.note || row.signed.some((entry) => entry.kind === "note")) && "note",
    isLinked(row) && "linked",
    row.signed.some((entry) => !["note", "link", "check"].includes(entry.kind)) && "signed",
    row.signed.some((entry) => entry.kind === "check" && !entry.outdated) && "checked",
    row.signed.some((entry) => entry.outdated) && "outdated",
  ],
  marks: (row) =>
    row.signed
      .filter((entry) => entry.here && entry.kind !== "check")
      .map(({ here, author, says }) => ({
        start: here.before.length,
        end: here.before.length + here.exact.length,
        title: `${author}: ${says || "a highlight"}`,
      })),
});
