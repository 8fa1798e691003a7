import { make } from "./dom.js";

/** @param {string | null} face */
export function avatarUrl(face) {
  return new URL(`../../img/faces/${face ?? "nobody"}.svg`, import.meta.url).href;
}

/**
 * A player's face. It always stands beside a name, so it says nothing to a screen reader.
 * @param {string | null} face
 */
export function avatarOf(face) {
  return make("img", { class: "avatar", src: avatarUrl(face), alt: "", draggable: "false" });
}
