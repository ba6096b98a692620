// A box for words that are saved on leaving it.

import { edit, h, inTurn } from "./page.js";

const unsaved = new Map();

export function box({ label, key, call, lang = "" }) {
  const area = h("textarea", { rows: 2, lang });
  let request;
  area.onblur = () => {
    const [sent, text] = [request, area.value];
    if (text === area.shown) return;
    const name = call + JSON.stringify(sent);
    unsaved.set(name, text);
    inTurn(async () => {
      await edit(call, { ...sent, text });
      unsaved.delete(name);
      if (request.clause === sent.clause && area.value === text) area.value = area.shown;
    });
  };
  function show(about, saved) {
    if (JSON.stringify(about) !== JSON.stringify(request) || area.value === area.shown)
      area.value = unsaved.get(call + JSON.stringify(about)) ?? saved;
    [request, area.shown] = [about, saved];
  }
  const element = h("label", {}, label, " ", key && h("kbd", {}, key), area);
  return { element, area, show, focus: () => area.focus() };
}
