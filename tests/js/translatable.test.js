import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gettext, listOf } from "../../frontend/static/js/lib/i18n.js";
import { calloutFor } from "../../frontend/static/js/table/callouts.js";
import { castFor, sentenceFor } from "../../frontend/static/js/table/narration.js";
import { castOf, openBox } from "./kit.js";

const WORD_FOR_VIEWER = /gettext\(\s*("[^"]*",\s*)?"(you|your|yours|yourself|your (stand-in|partner|team))"/i;
const SOURCE = new URL("../../frontend/static/js/", import.meta.url);
const WIRE = readFileSync(new URL("wire.d.ts", SOURCE), "utf8");
const EVENTS = WIRE.split("type EventView =")[1].split("\n\n")[0];
const TYPES = [...EVENTS.matchAll(/\btype: "(\w+)"/g)].map((found) => found[1]);

/** Events of every type, with each field that changes the wording set every way. */
function* eventsOf(edition) {
  const card = edition === "extreme" ? "WA" : "R7";
  const choices = {
    type: TYPES,
    seat: [0, 1],
    count: [0, 1, 3],
    cards: [null, [card]],
    reason: ["roulette", "resigned"],
    flag: [false, true],
    isAimed: [false, true],
  };
  let mixes = [{}];
  for (const [field, values] of Object.entries(choices)) {
    mixes = mixes.flatMap((mix) => values.map((value) => ({ ...mix, [field]: value })));
  }
  for (const { flag, isAimed, ...mix } of mixes) {
    const { seat, count, cards } = mix;
    if (mix.type === "row_filled" && !cards) continue;
    const flags = { jump_in: flag, bluff: flag, bonus: flag, shot: flag, time_up: flag, blocked: isAimed };
    const people = { dealer: seat, winner: seat, winners: flag ? [0, 1] : [seat], seats: [] };
    const target = isAimed || mix.type !== "hands_moved" ? 1 - seat : null;
    const shown = { card, top: card, with: [card], hands: [cards ?? [], cards ?? []], color: "red", side: "light" };
    yield { ...mix, ...flags, ...people, ...shown, target, round: 1, seq: 1, kind: count ? "" : "draw_color" };
  }
}

/** Everything that the table can say to Ana, each translated text in brackets. */
function allSaid(t, hasStandIn) {
  t.mock.method(django, "gettext", (text) => `[${text}]`);
  t.mock.method(django, "ngettext", (_one, many) => `[${many}]`);
  const said = new Set();
  for (const edition of ["classic", "extreme", "dos"]) {
    openBox(edition);
    for (const event of eventsOf(edition)) {
      const cast = castFor(event, castOf("Ana", "Ben"), hasStandIn);
      said.add(sentenceFor(event, cast)).add(calloutFor(event, cast));
    }
  }
  return [...said].filter(Boolean);
}

test("the viewer is spoken to in whole sentences, and never named", (t) => {
  const said = allSaid(t, false);
  assert.ok(said.includes("[Ben challenged you: it was a bluff.]"));
  assert.ok(said.includes("[You and Ben won the match.]"));
  for (const sentence of said) assert.match(sentence, /^\[[^[]*\]$/, "one translation, with no other inside");
  for (const sentence of said) assert.doesNotMatch(sentence, /Ana|undefined/);
});

test("the viewer's stand-in goes by a name", (t) => {
  const said = allSaid(t, true);
  assert.ok(said.includes("[[Ana (stand-in)] drew 3 cards.]"));
  assert.ok(said.includes("[A bot is standing in for you.]"));
  for (const sentence of said) assert.doesNotMatch(sentence, /.\[[^\]]*\byour?\b/i);
});

test("no script translates a word for the viewer by itself", () => {
  const scripts = readdirSync(SOURCE, { recursive: true }).filter((file) => file.endsWith(".js"));
  assert.ok(scripts.length);
  for (const file of scripts) {
    const source = readFileSync(new URL(file, SOURCE), "utf8");
    assert.equal(source.match(WORD_FOR_VIEWER)?.[0], undefined, file);
  }
});

test("a name is isolated where it or the page runs right to left, and nowhere else", (t) => {
  const won = (name) => gettext("%(name)s won the round.", { name });
  assert.equal(won("Ana"), "Ana won the round.");
  assert.equal(won("ليلى"), "\u2068ليلى\u2069 won the round.");
  assert.equal(listOf(["נועה", "小明"]), "\u2068נועה\u2069 and 小明");
  document.documentElement.dir = "rtl";
  t.after(() => delete document.documentElement.dir);
  assert.equal(won("Ana"), "\u2068Ana\u2069 won the round.");
});
