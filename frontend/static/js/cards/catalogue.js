// What the cards of this page's match are. The server says, so nothing here reads a card's code.

import { fetchJson } from "../lib/api.js";

/** @type {Catalogue} */
let current;
/** @type {Map<Card, CardFace[]>} Two faces, where one code is on both sides. */
let faces = new Map();
/** @type {Side} */
let sideInPlay = "light";
let query = new URLSearchParams();

/**
 * The rules as part of an address. Words on custom cards stay out of it, and so out of caches and logs.
 * @param {Rules} rules
 */
export function queryFor(rules) {
  const customCards = rules.custom_cards.map(({ effect }) => ({ effect }));
  return new URLSearchParams({ rules: JSON.stringify({ ...rules, custom_cards: customCards }) });
}

/** @param {Rules} rules */
export async function loadCatalogue(rules) {
  query = queryFor(rules);
  useCatalogue(await fetchJson(rulesAddress("catalogue.json")));
}

/**
 * Where the server has something about this match's rules.
 * @param {string} name
 */
export function rulesAddress(name) {
  return `/rules/${name}?${query}&language=${document.documentElement.lang}`;
}

/** @param {Catalogue} loaded */
export function useCatalogue(loaded) {
  current = loaded;
  faces = new Map();
  for (const face of loaded.cards) faces.set(face.card, [...(faces.get(face.card) ?? []), face]);
  document.documentElement.dataset.edition = loaded.slug;
}

export function catalogue() {
  return current;
}

/** @param {Side | null} side */
export function showSide(side) {
  sideInPlay = side ?? "light";
  document.documentElement.dataset.side = sideInPlay;
}

/**
 * @param {Card} card
 * @param {Side | null} [side] Which face is meant, if the card's code is on both sides.
 */
export function faceOf(card, side) {
  const known = faces.get(card);
  if (!known) throw new Error(`${card} is not a card of this edition`);
  return known.find((face) => face.side === (side ?? sideInPlay)) ?? known[0];
}
