// What a part of the workbench needs of the page.

import { edit } from "./core/outbox.js";
import { current } from "./core/state.js";

export { $, button, h, inTurn, say } from "./core/dom.js";
export { ask } from "./core/server.js";
export { choose, clauses, current, isOwn, page, rowOf } from "./core/state.js";
export { edit };

export const apply = (call, request) => edit(call, { clause: current().id, ...request });
