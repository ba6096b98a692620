// A rule's figures, each in a field of its own.

import { options } from "../dialog.js";
import { h } from "../page.js";

export function figureFields() {
  const element = h("div", { className: "figures" });
  let shown = [];

  function control(field, given) {
    const input = field.choices.length
      ? h("select", {}, options(field.choices))
      : h("input", { type: "text", inputMode: /^\d+$/.test(field.value) ? "numeric" : "text" });
    const was = h("small", { className: "warning" });
    input.value = given ?? field.value;
    input.name = field.name;
    input.oninput = () => {
      const isChanged = input.value !== field.value && field.value !== "";
      was.textContent = isChanged ? ` in place of ${field.value}` : "";
    };
    input.oninput();
    const className = field.value.length > 16 ? "long" : "";
    const about = h("small", {}, field.about);
    return { field, input, label: h("label", { className }, field.label, was, input, about) };
  }

  // Those that the parent leaves at their defaults are folded away, until one is given.
  function show(fields, given = {}) {
    shown = fields.map((field) => control(field, given[field.name]));
    const isRare = ({ field }) => field.optional && !Object.hasOwn(given, field.name);
    const labels = (test) => shown.filter(test).map((each) => each.label);
    const rare = labels(isRare);
    const more = h("details", {}, h("summary", { className: "faint" }, "More figures"), rare);
    element.replaceChildren(...labels((each) => !isRare(each)), rare.length ? more : "");
  }

  const isChanged = ({ field, input }) => input.value !== field.value;
  const changed = () =>
    Object.fromEntries(shown.filter(isChanged).map(({ input }) => [input.name, input.value]));

  function focus() {
    const { input } = shown.find(({ field }) => !field.optional) ?? shown[0];
    if (input.closest("details")) input.closest("details").open = true;
    input.focus();
    input.select?.();
  }

  return { element, show, changed, focus };
}
