// The line to the server.

import { page } from "./state.js";

// Edits that come from one tab never conflict with each other.
export const tab = crypto.randomUUID();

// An error has the answer's `status`, or 0 if none came.
export async function ask(name, request = {}) {
  const { source, who, revision } = page;
  const body = JSON.stringify({ source, who, revision, tab, ...request });
  let response, text;
  try {
    response = await fetch(`/api/${name}`, { method: "POST", body });
    text = await response.text();
  } catch {
    const error = new Error("the server does not answer. Is it still running?");
    throw Object.assign(error, { status: 0 });
  }
  const { ok, status } = response;
  const answer = response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : {};
  if (ok) return answer;
  throw Object.assign(new Error(answer.error ?? response.statusText), { status, answer });
}
