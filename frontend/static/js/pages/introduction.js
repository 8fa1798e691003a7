// A suggested name follows the face that is picked, and gives way to the first key that is typed.

import { find } from "../lib/dom.js";

/** @type {HTMLInputElement} */
const name = find("[name=nickname]");
const faces = find(".face-picker");
const isSuggested = () => [...faces.querySelectorAll("img")].some((face) => face.alt === name.value);

name.addEventListener("focus", () => (isSuggested() || name.value === name.defaultValue) && name.select());
faces.addEventListener("change", () => {
  if (isSuggested()) name.value = find(":checked + img", faces).getAttribute("alt") ?? "";
});
