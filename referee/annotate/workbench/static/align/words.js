// What a row of the text says of its place in the ruleset.

import { h } from "../page.js";

export const LABELS = { example: "an example", "not-modelled": "not modelled" };
const NO_RULES = ["advice", "history", "heading"];

export const runs = (row) => row.prices.length > 0 || row.bindings.some((each) => !each.label);
export const isLeft = (row) =>
  !row.bindings.length && !row.prices.length && (row.suggested || !NO_RULES.includes(row.kind));

export const asText = (value) => ({ true: "yes", false: "no" })[value] ?? [value].flat().join(", ");

// A value in a table has a name such as `values.A`.
export const flattened = (values = {}) =>
  Object.entries(values).flatMap(([name, value]) =>
    value?.constructor === Object
      ? flattened(value).map(([key, part]) => [`${name}.${key}`, part])
      : [[name, value]],
  );

// One entry of a ruleset's file: what it is, and what more there is to say.
export function described(binding) {
  if (binding.label) return [`Labelled as ${LABELS[binding.label]}`, "It does not run."];
  const more = [
    ...flattened(binding.with).map(([name, value]) => `${name} = ${asText(value)}`),
    ...Object.entries(binding.settles ?? {}).map(([crux, choice]) => `settles ${crux}: ${choice}`),
    binding.replaces && `in place of ${asText(binding.replaces)}`,
  ];
  const name = h("code", {}, binding.restates ?? binding.function);
  return [h("span", {}, binding.restates && "States ", name), more.filter(Boolean).join("; ")];
}
