// At a tournament's table: back to the standings after the result, and on to the next table.

import "../lib/countdown.js";
import { find } from "../lib/dom.js";
import { goToNextTable } from "../lib/next-table.js";

const SECONDS_FOR_THE_RESULT = 12;

/** @type {TablePageData} */
const { match } = JSON.parse(find("#table-data").textContent ?? "");

goToNextTable((next) => next !== match.id && (match.view.seat === null || isOver()));
// Whoever opens an old result has come to read it.
if (match.status === "playing") addEventListener("sheet-shown", () => isOver() && returnSoon());

function isOver() {
  return ["finished", "aborted"].includes(find(".table").dataset.phase ?? "");
}

function returnSoon() {
  /** @type {HTMLAnchorElement} */
  const link = find("#to-tournament");
  if (link.querySelector("wc-countdown")) return;
  const countdown = document.createElement("wc-countdown");
  countdown.setAttribute("seconds", String(SECONDS_FOR_THE_RESULT));
  countdown.ariaHidden = "true";
  link.append(countdown);
  const timer = setTimeout(() => location.replace(link.href), 1000 * SECONDS_FOR_THE_RESULT);
  const stay = () => {
    clearTimeout(timer);
    countdown.toggleAttribute("hidden", true);
  };
  // Someone who is reading the result, or writing in the chat, is not hurried.
  for (const type of ["click", "keydown"]) addEventListener(type, stay, { once: true });
}
