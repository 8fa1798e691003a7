import { copyOnClick } from "../lib/clipboard.js";
import { find } from "../lib/dom.js";

const offerCopying = () =>
  copyOnClick(document.querySelector("#copy-link"), document.querySelector("#invitation-link"));

offerCopying();
find("#club").addEventListener("htmx:afterSwap", offerCopying);
