// The scan beside the words: a clause's lines in its panel and in Correct, and the whole page.

import { open } from "./dialog.js";
import { addKey, addSection, addToCorrect, keyButton } from "./hooks.js";
import { ask, current, h, page } from "./page.js";

// How high a printed line is shown, in pixels: at most, and at least while it is corrected.
const HIGHEST = 34;
const LOWEST = 14;

const linesOf = (row) => ask("scan", { clause: row.id });
const heightOf = ({ area: [, top, , bottom] }) => bottom - top;
const named = ({ page }) => (page ? `page ${page}` : "the page");
const sheetsOf = (lines) => [...new Map(lines.map((line) => [line.image, line])).values()];

function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const placed = ([x, y, right, bottom]) => ({ x, y, width: right - x, height: bottom - y });

function around(lines, margin) {
  const edges = (n) => lines.map(({ area }) => area[n]);
  const corner = [0, 1].map((n) => Math.min(...edges(n)) - margin);
  return [...corner, ...[2, 3].map((n) => Math.max(...edges(n)) + margin)];
}

// The picture is stretched over the page as the OCR measured it, so its own size does not matter.
function picture({ image, sheet }, part, label, marks) {
  const viewBox = Object.values(placed(part)).join(" ");
  const scan = svg("image", { href: image, preserveAspectRatio: "none", ...placed(sheet) });
  return svg("svg", { viewBox, role: "img", "aria-label": label }, scan, ...marks);
}

// Lines that follow each other down one column are cut out together.
function passages(lines) {
  const found = [];
  for (const line of lines.filter(({ area }) => area)) {
    const last = found.at(-1)?.at(-1);
    const isNext = last?.image === line.image &&
      Math.abs(line.area[1] - last.area[1]) < 3 * heightOf(last);
    if (isNext) found.at(-1).push(line);
    else found.push([line]);
  }
  return found;
}

// Each line gets its `mark`, by which the caret is followed.
function cutOut(lines, lowest = 0) {
  return passages(lines).map((passage) => {
    const height = passage.map(heightOf).sort((a, b) => a - b)[(passage.length - 1) >> 1];
    const part = around(passage, height / 4);
    for (const line of passage) line.mark = svg("rect", placed(around([line], height / 8)));
    const marks = passage.map(({ mark }) => mark);
    const element = picture(passage[0], part, `The lines on ${named(passage[0])}`, marks);
    const lengths = placed(part).width / height;
    element.style.minWidth = `${lengths * lowest}px`;
    element.style.maxWidth = `${lengths * HIGHEST}px`;
    return element;
  });
}

function wholePages(lines) {
  return sheetsOf(lines).flatMap((line) => {
    const label = `The scan of ${named(line)}`;
    const marks = passages(lines.filter(({ image }) => image === line.image)).map((passage) =>
      svg("rect", { class: "here", ...placed(around(passage, heightOf(passage[0]) / 4)) }));
    const whole = line.sheet
      ? picture(line, line.sheet, label, marks)
      : h("img", { src: line.image, alt: label });
    return [whole, h("a", { href: line.image, target: "_blank" }, `${label}, at its full size`)];
  });
}

const frame = () => h("div", { className: "scan", tabIndex: 0, role: "group", ariaLabel: "Scan" });

// Scrolls the frame alone, to a place that is some way `along` a mark.
function bringIn(within, mark, along = 0) {
  const [outer, inner] = [within, mark].map((each) => each.getBoundingClientRect());
  within.scrollLeft += inner.left + along * inner.width - outer.left - outer.width / 2;
  within.scrollTop += inner.top + inner.height / 2 - outer.top - outer.height / 2;
}

function fill(within, parts) {
  within.replaceChildren(...parts);
  const mark = within.querySelector(".here");
  if (mark) bringIn(within, mark);
}

addKey("z", "Show the whole page of the scan", async () => {
  const lines = await linesOf(current());
  if (!lines.length) throw new Error("This clause's page has no scan.");
  const within = frame();
  within.classList.add("whole");
  open(`The scan of ${sheetsOf(lines).map(named).join(" and ")}`, [within]);
  fill(within, wholePages(lines));
}, { when: () => page.hasScans });

const title = h("span");
const beside = h("div", { className: "scan" });
let drawn;

addSection({
  order: 10,
  element: h("section", {}, h("h3", {}, title, keyButton("z", "Whole page")), beside),
  when: () => page.hasScans,
  async draw(row) {
    // A server that does not answer is reported by the page itself.
    const lines = await linesOf(row).catch(() => null);
    if (row.id !== current()?.id || drawn === (drawn = JSON.stringify(lines))) return;
    const numbers = sheetsOf(lines ?? []).map(({ page }) => page).filter(Boolean);
    title.textContent = numbers.length ? `Scan, p. ${numbers.join("–")}` : "Scan";
    const none = lines && !lines.length && h("p", { className: "faint" }, "This page has none.");
    beside.replaceChildren(...(none ? [none] : cutOut(lines ?? [])));
  },
});

// The line that holds the caret is marked, and kept in sight.
function follow(box, lines, within) {
  const count = (text) => [...text.replace(/\s/g, "")].length;
  const at = count(box.value.slice(0, box.selectionStart));
  const n = Math.max(0, lines.findLastIndex(({ start }) => start <= at));
  const { mark, start } = lines[n];
  if (!mark?.isConnected) return;
  if (lines[1]) for (const line of lines) line.mark?.classList.toggle("here", line.mark === mark);
  const length = (lines[n + 1]?.start ?? count(box.value)) - start;
  bringIn(within, mark, Math.min((at - start) / Math.max(length, 1), 1));
}

addToCorrect((row, box) => {
  if (!page.hasScans) return null;
  const within = frame();
  const toggle = h("button", { type: "button", ariaPressed: "false" }, "Whole page");
  const part = h("div", { className: "corrector", hidden: true }, toggle, within);
  linesOf(row).then((lines) => {
    if (!lines.length) return;
    const show = (isWhole) => {
      toggle.ariaPressed = isWhole;
      fill(within, isWhole ? wholePages(lines) : cutOut(lines, box ? LOWEST : 0));
    };
    toggle.hidden = !lines.some(({ area }) => area);
    toggle.onclick = () => show(toggle.ariaPressed === "false");
    part.hidden = false;
    show(toggle.hidden);
    for (const type of ["keyup", "click", "input"])
      box?.addEventListener(type, () => follow(box, lines, within));
  }, () => {});
  return part;
});
