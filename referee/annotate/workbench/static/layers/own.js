// Which of a clause's signed entries are those of this browser's person.

import { page } from "../page.js";

const name = (typed) => typed.trim().replace(/\s+/g, " ").normalize();

export const isMine = (entry) => name(entry.author) === name(page.who);
export const mine = (row, kind) => row.signed.filter((e) => e.kind === kind && isMine(e));
