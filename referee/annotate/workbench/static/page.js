// What the page knows, and its line to the server.

export const page = { rows: [], place: 0 };
export const $ = (id) => document.getElementById(id);

// Children are appended as nodes or as text, so nothing that a user wrote is read as HTML.
export function h(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter(Boolean));
  return element;
}

export function say(message, isError = false) {
  $("status").textContent = message;
  $("status").className = isError ? "error" : "";
}

export async function ask(name, request = {}) {
  const body = JSON.stringify({ source: page.source, revision: page.revision, ...request });
  const response = await fetch(`/api/${name}`, { method: "POST", body }).catch(() => {
    throw new Error("The server does not answer, so this was not saved. Is it still running?");
  });
  const answer = await response.json();
  if (!response.ok) throw Object.assign(new Error(answer.error), { status: response.status });
  return answer;
}

let queue = Promise.resolve();

// One thing at a time, so that keys typed ahead act on what the last edit left.
export function inTurn(task) {
  queue = queue.then(task).catch((error) => say(error.message, true));
}

export async function edit(name, request) {
  try {
    Object.assign(page, await ask(name, request));
    const done = page.done.join("; ");
    say(done ? `Saved: ${done}.` : "Nothing has changed.");
  } catch (error) {
    if (error.status === 409) Object.assign(page, await ask("page"));
    throw error;
  } finally {
    dispatchEvent(new Event("edited"));
  }
  return page.result;
}

export const clauses = () => page.rows.filter((row) => row.id);
export const current = () => clauses()[page.place];
export const apply = (name, request) => edit(name, { clause: current().id, ...request });
export const rowOf = (id) => page.rows.find((row) => row.id === id);
export const isOwn = () => !page.builtIn;
export const choose = (id) => dispatchEvent(new CustomEvent("choose", { detail: id }));

// The second click of a double one would act on the next clause.
export const button = (label, task) =>
  h("button", { type: "button", onclick: (event) => event.detail > 1 || inTurn(task) }, label);
