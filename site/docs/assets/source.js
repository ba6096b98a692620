// A text's page: a clause's address opens its panel, and each panel has the switch of readings.
import { tag } from "./dom.js";
import { open } from "./panels.js";
import { keepPlace, target } from "./place.js";

const corrected = document.getElementById("_corrected");
const uncorrected = document.getElementById("_as_scanned");

function switchFrom({ target: button }) {
  const { top } = button.getBoundingClientRect();
  (corrected.checked ? uncorrected : corrected).checked = true;
  scrollBy(0, button.getBoundingClientRect().top - top);
}

// The switch at the top of the page is hundreds of tab stops from most clauses.
addEventListener("filled", ({ target: details }) => {
  if (!corrected) return;
  const button = tag("button.quiet", { onclick: switchFrom },
    tag("span.ours", "Show the uncorrected text"), tag("span.ocr", "Show the corrected text"));
  const entry = [tag("dt.on-screen", "Reading"), tag("dd.on-screen", button)];
  details.querySelector(".panel").prepend(...entry);
});

function openTarget() {
  const details = target()?.querySelector(":scope:is(.row) .apparatus");
  if (details) open(details);
}

keepPlace(openTarget);
// A link to the address that is already shown makes no new step.
addEventListener("click", ({ target: clicked }) => {
  if (clicked.closest("a")?.href === location.href) openTarget();
});
