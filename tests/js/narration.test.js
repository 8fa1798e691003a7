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

test("nobody draws where there is a launcher", () => {
  openBox("extreme");
  const pressed = { type: "launcher_pressed", seat: 1, shot: 0, reason: "turn" };
  const fired = { type: "cards_drawn", seat: 1, count: 5, reason: "turn", cards: null };
  assert.equal(sentenceFor(pressed, cast), "Ben pressed the launcher, and nothing came out.");
  assert.equal(sentenceFor(fired, cast), "The launcher fired 5 cards at Ben.");
  assert.equal(calloutFor(fired, cast), "5 cards for Ben!");
  assert.equal(
    sentenceFor({ ...played("WA", "red"), target: 0 }, cast),
    "Ben played Wild Attack on you and named Red.",
  );
});

test("the call is the edition's own word", () => {
  const caught = { type: "uno_caught", seat: 0, target: 1 };
  openBox("last_card");
  assert.equal(sentenceFor(caught, cast), "You caught Ben not calling Last card.");
  openBox("dos");
  assert.equal(calloutFor(caught, cast), "Caught without Dos!");
  assert.equal(sentenceFor({ type: "uno_readied", seat: 0 }, cast), "You got ready to call Dos.");
  assert.equal(sentenceFor({ type: "uno_readied", seat: 1 }, cast), null);
});

test("a penalty that lasts until a color comes is given no count", () => {
  openBox("flip");
  const raised = { type: "penalty_raised", seat: 0, count: 1, kind: "draw_one" };
  assert.equal(sentenceFor(raised, cast), "The penalty is 1 card, on you.");
  assert.match(sentenceFor({ ...raised, kind: "draw_color" }, cast), /until that color comes/);
});

test("a blocked round that was played on is won by the first out", () => {
  openBox("classic");
  const ended = { type: "round_ended", winner: 1, blocked: true, hands: [["R1"], [], ["R2"]] };
  assert.match(sentenceFor(ended, cast), /by going out first/);
  assert.match(sentenceFor({ ...ended, winner: 0 }, cast), /with the lightest hand/);
});
