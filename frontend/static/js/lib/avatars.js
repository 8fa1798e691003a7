import { make } from "./dom.js";

const FACES = new URL("../../img/faces/", import.meta.url).href;

/** @param {string | null} face */
export function avatarUrl(face) {
  return `${FACES}${face ?? "nobody"}.svg`;
}

/**
 * A player's face. It always stands beside a name, so it says nothing to a screen reader.
 * @param {string | null} face
 */
export function avatarOf(face) {
  return make("img", { class: "avatar", src: avatarUrl(face), alt: "", draggable: "false" });
}
