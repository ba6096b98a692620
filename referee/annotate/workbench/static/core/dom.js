// Making elements, the status line, and the queue in which everything is done.

export const $ = (id) => document.getElementById(id);
export const classes = (...names) => names.filter(Boolean).join(" ");

// Children are appended as nodes or as text, so nothing that a user wrote is read as HTML.
export function h(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

export function say(message, isError = false) {
  $("status").textContent = message;
  $("status").className = isError ? "error" : "";
}

// A closed dialog's box keeps the focus until the page is next drawn.
export const isInBox = () =>
  $("dialog").open || document.activeElement.matches(":is(textarea, input):not(dialog *)");

// A plain Error is a refusal, worded for the user. Any other kind is a mistake in a script.
export function explain(error) {
  if (error.name === "Error") return error.message;
  reportError(error);
  return `A fault in the workbench's page: ${error.message}`;
}

let queue = Promise.resolve();
let waiting = 0;
export const isBusy = () => waiting > 0;

// One thing at a time, so that keys typed ahead act on what the last edit left.
export function inTurn(task) {
  waiting++;
  queue = queue
    .then(task)
    .catch((error) => say(explain(error), true))
    .finally(() => waiting--);
}

// The second click of a double one would act on the next clause.
export const button = (label, task) =>
  h("button", { type: "button", onclick: (event) => event.detail > 1 || inTurn(task) }, label);
