import assert from "node:assert/strict";
import { test } from "node:test";
import { calloutFor } from "../../frontend/static/js/table/callouts.js";
import { sentenceFor, worthTelling } from "../../frontend/static/js/table/narration.js";
import { castOf, openBox } from "./kit.js";

const cast = castOf("Ana", "Ben", "ben");
const played = (card, color, seat = 1) => ({ type: "card_played", seat, card, color, target: null, jump_in: false });

test("a color is told only where the card names one", () => {
  openBox("classic");
  assert.equal(sentenceFor(played("R7", "red", 0), cast), "You played Red 7.");
  assert.equal(sentenceFor(played("W4", "blue"), cast), "Ben played Wild Draw Four and named Blue.");
  assert.equal(calloutFor(played("W", "blue"), cast), "Blue now");
  openBox("all_wild");
  assert.equal(sentenceFor(played("W", null), cast), "Ben played Wild.");
  openBox("last_card");
  assert.equal(sentenceFor(played("SA", "hearts"), cast), "Ben played Ace of Spades and named Hearts.");
});

test("drawn cards are named to whoever saw them, and counted for the rest", () => {
  openBox("classic");
  const drawn = { type: "cards_drawn", seat: 0, count: 2, reason: "penalty", cards: ["G1", "YS"] };
  assert.equal(sentenceFor(drawn, cast), "You drew Green 1 and Yellow Skip.");
  assert.equal(sentenceFor({ ...drawn, seat: 1, cards: null }, cast), "Ben drew 2 cards.");
});

test("a second player of one name is told apart", () => {
  openBox("classic");
  assert.equal(sentenceFor({ type: "timed_out", seat: 2 }, cast), "ben (2) ran out of time.");
});

test("a stand-in who never gets to play is not announced", () => {
  const [standIn, ended] = [{ type: "stand_in_seated" }, { type: "match_ended" }];
  assert.deepEqual(worthTelling([standIn, ended]), [ended]);
  assert.deepEqual(worthTelling([standIn]), [standIn]);
});
