// The movement of each kind of moment. Nothing waits for one, and only transforms and opacity change.

import { faceOf } from "../cards/catalogue.js";
import { find, make } from "../lib/dom.js";

/** @typedef {import("./board.js").Board} Board */
/** @typedef {"actor" | "target" | "me" | "others" | "everyone" | "winners"} Who */
/** @typedef {"pile" | "deck" | "arrows" | "middle"} Where */
/**
 * What is `on` the table moves through `poses`. With a `stamp`, that does instead, over it.
 * @typedef {{on: Who | Where, poses: string[], ms: number, stamp?: keyof typeof STAMPS, lands?: boolean}} Act
 */

// About when a played card reaches the pile.
const LANDING_MS = 220;

const STAMPS = {
  amount: "",
  ring: "M12 1a11 11 0 1 0 .01 0",
  barred: "M12 3a9 9 0 1 0 .01 0M6 18 18 6",
  turning: "M4 10a8.3 8.3 0 0 1 15-2m1-4-1 4-4-1M20 14a8.3 8.3 0 0 1-15 2m-1 4 1-4 4 1",
  crossing: "M4 8h16l-4-4M20 16H4l4 4",
  shield: "M12 3 4 6q0 12 8 15 8-3 8-15z",
  bolt: "M14 2 5 14h7l-2 8 9-12h-7z",
  alarm: "M12 3v11m0 6v.01",
  tick: "m4 13 5 6L20 6",
  cross: "m5 5 14 14M19 5 5 19",
  clock: "M12 3a9 9 0 1 0 .01 0M12 8v4l3 2",
  star: "m12 3 2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9z",
};

/** @param {string} pattern @param {number[]} values */
const each = (pattern, ...values) => values.map((value) => pattern.replace("#", String(value)));
/** @param {number[]} sizes */
const scale = (...sizes) => each("scale(#)", ...sizes);
/** @param {number[]} degrees */
const turn = (...degrees) => each("rotate(#deg)", ...degrees);
/** @param {number[]} percents */
const sway = (...percents) => each("translateX(#%)", 0, ...percents, 0);
/** @param {number[]} percents */
const hop = (...percents) => each("translateY(#%)", 0, ...percents, 0);
const SLAM = scale(3, 0.9, 1.05, 1, 1, 1);
const POP = scale(0.2, 1.2, 1, 1, 1);

/** @type {Record<import("./moments.js").Moment, (Act | "rain" | "cannons")[]>} */
// biome-ignore format: an act to a line
export const MOVEMENTS = {
  deal: [{ on: "deck", poses: turn(0, -5, 5, -5, 0), ms: 500 }],
  turn_up: [{ on: "deck", poses: hop(-8), ms: 250 }],
  reshuffle: [{ on: "deck", poses: sway(-16, 16, -16, 16), ms: 450 }],
  play: [{ on: "pile", poses: scale(1, 1.07, 1), ms: 180, lands: true }],
  place: [{ on: "actor", poses: hop(8), ms: 220 }],
  draw: [{ on: "deck", poses: scale(1, 0.93, 1), ms: 200 }],
  pay: [{ on: "actor", poses: ["none", "scale(1.15, .8)", "scale(.95, 1.05)", "none"], ms: 450 }],
  pass: [{ on: "actor", poses: turn(0, -9, 9, 0), ms: 380 }],
  my_turn: [{ on: "me", stamp: "ring", poses: scale(1, 2.2), ms: 550 }],
  wild: [{ on: "pile", stamp: "ring", poses: scale(0.6, 3.4), ms: 600, lands: true }],
  penalty: [{ on: "pile", stamp: "amount", poses: POP, ms: 800, lands: true }],
  big_penalty: [
    { on: "pile", stamp: "amount", poses: scale(5, 1.3, 1.6, 1.5, 1.5, 1.5), ms: 950 },
    { on: "pile", stamp: "ring", poses: scale(0.8, 4.5), ms: 500, lands: true },
    { on: "middle", poses: hop(4, -2.5, 1.5, -0.5), ms: 400, lands: true },
  ],
  everyone_draws: [{ on: "others", stamp: "amount", poses: POP, ms: 850, lands: true }],
  deflect: [{ on: "actor", stamp: "shield", poses: SLAM, ms: 750 }],
  roulette: [{ on: "deck", poses: turn(0, 720), ms: 800, lands: true }],
  jump_in: [{ on: "actor", poses: hop(-45, 0, -12), ms: 500 }, { on: "pile", stamp: "bolt", poses: SLAM, ms: 650 }],
  skip: [{ on: "actor", stamp: "barred", poses: SLAM, ms: 850 }, { on: "actor", poses: scale(1, 0.8, 0.8, 1), ms: 850 }],
  skip_everyone: [{ on: "others", stamp: "barred", poses: POP, ms: 900, lands: true }],
  reverse: [{ on: "pile", stamp: "turning", poses: each("scale(1.7) rotate(#deg)", 0, 400, 540), ms: 800 }, { on: "arrows", poses: turn(-360, 0), ms: 800 }],
  swap: [{ on: "pile", stamp: "crossing", poses: POP, ms: 800 }, { on: "actor", poses: sway(25), ms: 600 }, { on: "target", poses: sway(-25), ms: 600 }],
  rotate: [{ on: "everyone", poses: turn(0, 360), ms: 650 }],
  shuffle: [{ on: "everyone", poses: turn(0, -25, 25, -15, 15, 0), ms: 700 }, { on: "deck", poses: scale(1, 1.25, 1), ms: 700 }],
  discard_all: [{ on: "pile", poses: scale(1, 1.2, 1, 1.2, 1), ms: 600, lands: true }],
  flip: [{ on: "everyone", poses: each("scaleX(#)", 1, -1, 1), ms: 760 }],
  click: [{ on: "actor", poses: scale(1, 0.9, 1.08, 1), ms: 450 }],
  shot: [{ on: "deck", stamp: "star", poses: scale(0.4, 2.4), ms: 380 }, { on: "actor", poses: turn(0, -22, 6, 0), ms: 500 }],
  match: [{ on: "actor", poses: hop(-14), ms: 260 }],
  bonus: [{ on: "actor", stamp: "star", poses: POP, ms: 700 }],
  ready: [{ on: "me", poses: scale(1, 1.12, 1), ms: 220 }],
  call: [{ on: "actor", poses: scale(1, 1.35, 1.25, 1), ms: 600 }, { on: "actor", stamp: "ring", poses: scale(1, 3.2), ms: 600 }],
  catch: [
    { on: "target", stamp: "alarm", poses: SLAM, ms: 900 },
    { on: "target", poses: each("translateY(-28%) rotate(#deg)", -16, 16, -12, 12).concat("none"), ms: 550 },
  ],
  challenge_won: [{ on: "actor", stamp: "tick", poses: SLAM, ms: 950 }, { on: "target", poses: scale(1, 0.65, 0.65, 1), ms: 950 }],
  challenge_lost: [{ on: "actor", stamp: "cross", poses: SLAM, ms: 950 }, { on: "actor", poses: sway(-14, 14, -9, 9), ms: 500 }],
  went_out: [{ on: "actor", stamp: "star", poses: each("translateY(#%)", 0, -60, -80), ms: 900 }],
  knockout: [{ on: "actor", stamp: "cross", poses: POP, ms: 1000 }, { on: "actor", poses: turn(0, 100, 80, 90, 0), ms: 1000 }],
  time_out: [{ on: "actor", stamp: "clock", poses: turn(0, -18, 18, -18, 18, 0), ms: 800 }],
  time_up: [{ on: "middle", stamp: "clock", poses: SLAM, ms: 1200 }],
  leave: [{ on: "actor", poses: scale(1, 0, 0, 1), ms: 900 }],
  stand_in: [{ on: "actor", poses: each("scaleY(#)", 1, 0, 1), ms: 450 }],
  arrive: [{ on: "actor", poses: POP, ms: 600 }],
  round_won: [{ on: "winners", poses: hop(-35, 0, -35, 0, -15), ms: 1100 }, { on: "winners", stamp: "star", poses: scale(0.5, 3), ms: 900 }],
  round_lost: [{ on: "winners", poses: hop(-25, 0, -25), ms: 800 }, { on: "me", poses: turn(0, 14, 14, 0), ms: 1100 }],
  round_watched: [{ on: "winners", poses: hop(-25, 0, -25), ms: 800 }],
  won: ["rain"],
  team_won: ["cannons"],
  lost: [{ on: "me", poses: hop(16, 18, 18), ms: 1400 }],
  watched: [{ on: "winners", stamp: "star", poses: scale(0.5, 2, 3), ms: 900 }],
  no_result: [{ on: "everyone", poses: scale(1, 0.85, 1), ms: 700 }],
};

/**
 * @param {import("./moments.js").Moment} moment
 * @param {MatchEvent} event
 * @param {Board} board
 */
export function move(moment, event, board) {
  const movement = MOVEMENTS[moment];
  const acts = movement.filter((act) => typeof act !== "string");
  // Every box is read before anything is added, so that the page is laid out once.
  const plans = acts.flatMap((act) =>
    partsAt(act.on, event, board).map((part) => ({ act, part, box: act.stamp && part.getBoundingClientRect() })),
  );
  for (const { act, part, box } of plans) {
    const timing = { duration: act.ms, delay: act.lands ? LANDING_MS : 0, easing: "ease-out" };
    if (!box) part.animate({ transform: act.poses }, timing);
    else if (box.width) stamp(act, event, box, timing);
  }
  const shower = movement.find((act) => typeof act === "string");
  if (shower) import("./confetti.js").then((confetti) => confetti[shower]());
}

/**
 * @param {Act} act
 * @param {MatchEvent} event
 * @param {DOMRect} box
 * @param {{duration: number, delay: number}} timing
 */
function stamp({ stamp: name = "ring", poses }, event, box, timing) {
  const element = make("span", { class: `stamp ${name}`, "aria-hidden": "true" });
  if (name === "amount" && event.type === "card_played") {
    const { effect, amount } = faceOf(event.card, event.side ?? "light");
    element.textContent = effect === "draw_color" ? "+?" : `+${amount}`;
  } else {
    const outline = `<path d="${STAMPS[name]}"/>`;
    element.innerHTML = `<svg viewBox="0 0 24 24"><g class="edge">${outline}</g>${outline}</svg>`;
  }
  if ("color" in event && event.color) element.dataset.color = event.color;
  element.style.left = `${box.left + box.width / 2}px`;
  element.style.top = `${box.top + box.height / 2}px`;
  element.style.fontSize = `${Math.min(box.width, box.height)}px`;
  document.body.append(element);
  element.animate({ transform: poses, opacity: name === "ring" ? [1, 0] : [0, 1, 1, 1, 1, 1, 0] }, timing);
  // A timer, not `finished`, which never comes if the tab is hidden meanwhile.
  setTimeout(() => element.remove(), timing.delay + timing.duration);
}

/**
 * @param {Who | Where} name
 * @param {MatchEvent} event
 * @param {Board} board
 * @returns {Element[]}
 */
function partsAt(name, event, { piles, seats, view }) {
  const actor = "seat" in event ? event.seat : null;
  const stillIn = [...seats.keys()].filter((seat) => !view.out.includes(seat));
  /** @param {(number | null)[]} numbers */
  const faces = (numbers) => numbers.flatMap((seat) => (seat !== null && seats[seat].querySelector(".portrait")) || []);
  const parts = {
    actor: () => faces([actor]),
    target: () => faces(["target" in event ? event.target : null]),
    me: () => faces([view.seat]),
    others: () => faces(stillIn.filter((seat) => seat !== actor)),
    everyone: () => faces(stillIn),
    winners: () => faces("winners" in event ? event.winners : ["winner" in event ? event.winner : null]),
    pile: () => [piles.discard],
    deck: () => [piles.deck],
    arrows: () => [find(".direction g", piles)],
    middle: () => [piles],
  };
  return parts[name]();
}
