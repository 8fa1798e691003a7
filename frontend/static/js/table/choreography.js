// Acting out one event on the board. Only appearances change here: the next view is the truth.

import { sleep } from "../lib/dom.js";
import { letGo } from "./launcher.js";
import { afterFrame, fly, flyFromHand, stagger } from "./motion.js";
import { MS_FOR_EACH_CARD } from "./reveal.js";

/** @typedef {import("./board.js").Board} Board */

const MOST_FLYING = 8;
const MOST_DEALT_FLYING = 3;
const VERDICT_MS = 700;

// Acts that few editions have are fetched when they are first needed.
const atRow = () => import("./row-choreography.js");

/**
 * @param {MatchEvent} event
 * @param {Board} board
 * @param {View} outcome The view that these events lead to.
 * @returns {Promise<unknown>}
 */
export async function actOut(event, board, outcome) {
  switch (event.type) {
    case "round_dealt":
      return deal(event, board, outcome);
    case "card_turned_up":
      await fly(event.card, board.piles.deck, board.piles.discard, { turn: board.piles.nextTilt });
      return board.change({ top: event.card });
    case "card_played":
      await flyFromHand(board, event.seat, [event.card], board.piles.discard, board.piles.nextTilt);
      board.piles.lay(event.card);
      return board.change({ top: event.card, color: event.color });
    case "cards_drawn":
      return draw(event, board, outcome);
    case "cards_discarded":
      return flyFromHand(board, event.seat, event.cards ?? Array(event.count).fill(null), board.piles.discard);
    case "hands_moved":
      return moveHands(event, board);
    case "direction_changed":
      return board.change({ direction: event.direction });
    case "penalty_raised":
      return board.change({ penalty: event.count, penalty_kind: event.kind });
    case "table_flipped":
      return (await import("./turning-over.js")).turnOver(event, board, outcome);
    case "launcher_pressed":
      return letGo(board, event.shot);
    case "row_filled":
      return (await atRow()).fillRow(event.cards, board);
    case "row_matched":
      return (await atRow()).matchRow(event, board);
    case "card_placed":
      return (await atRow()).place(event, board);
    case "seat_went_out":
    case "seat_knocked_out":
      return leave(event.seat, board);
    case "challenged":
    case "uno_caught":
      // Time to read the verdict before the cards fly.
      return sleep(VERDICT_MS);
  }
}

/**
 * @param {EventOf<"round_dealt">} event
 * @param {Board} board
 * @param {View} outcome
 */
async function deal({ round, hand, hand_sizes }, board, outcome) {
  await afterFrame();
  board.change({
    phase: "playing",
    round,
    top: null,
    color: null,
    direction: 1,
    hand: [],
    row: [],
    out: [],
    side: outcome.side && "light",
    backs: null,
    draw_back: null,
    hand_sizes: hand_sizes.map(() => 0),
    draw_count: outcome.draw_count,
  });
  await afterFrame();
  await Promise.all(hand_sizes.map((count, seat) => give(board, seat, count, hand, seat * 45, MOST_DEALT_FLYING)));
}

/**
 * @param {EventOf<"cards_drawn">} event
 * @param {Board} board
 * @param {View} outcome
 */
async function draw({ seat, count, cards, reason }, board, outcome) {
  board.change({ draw_count: Math.max(0, board.view.draw_count - count) });
  // Time to watch them turn up.
  if (reason === "roulette") await sleep(count * MS_FOR_EACH_CARD);
  await give(board, seat, count, inOrderOf(outcome.hand, board.view.hand, cards ?? []));
}

/**
 * Fly cards from the deck to a seat.
 * @param {Board} board
 * @param {number} seat
 * @param {number} count
 * @param {Card[]} hand The viewer's hand afterwards.
 */
async function give(board, seat, count, hand, wait = 0, mostFlying = MOST_FLYING) {
  /** @param {number} index */
  const timing = (index) => ({ delay: wait + stagger(index, count) });
  if (seat === board.view.seat) {
    board.hand.takeNewcomers();
    board.change({ hand });
    const newcomers = board.hand.takeNewcomers();
    for (const button of newcomers) button.classList.add("arriving");
    await afterFrame();
    const arrivals = newcomers.map(async (button, index) => {
      await fly(button.value, board.piles.deck, button, timing(index));
      button.classList.remove("arriving");
    });
    await Promise.all(arrivals);
  } else {
    await afterFrame(2);
    const flying = { length: Math.min(count, mostFlying) };
    await Promise.all(
      Array.from(flying, (_, index) => fly(null, board.piles.deck, board.cardsOf(seat), timing(index))),
    );
  }
  const sizes = board.view.hand_sizes;
  board.change({ hand_sizes: sizes.with(seat, sizes[seat] + count) });
}

/**
 * Whatever the seat still holds goes beneath the pile.
 * @param {number} seat
 * @param {Board} board
 */
async function leave(seat, board) {
  const { hand, hand_sizes, out } = board.view;
  await sleep(VERDICT_MS);
  await flyFromHand(
    board,
    seat,
    seat === board.view.seat ? hand : Array(hand_sizes[seat]).fill(null),
    board.piles.discard,
  );
  board.change({ out: [...out, seat] });
}

/**
 * @param {EventOf<"hands_moved">} event
 * @param {Board} board
 */
async function moveHands({ how, seat, target, hand, hand_sizes }, board) {
  const { direction, out } = board.view;
  const givers = target === null ? [...hand_sizes.keys()].filter((each) => !out.includes(each)) : [seat, target];
  const flights = givers.flatMap((from, at) => {
    const next = givers[(at + direction + givers.length) % givers.length];
    const to = how === "shuffle" ? board.piles.deck : board.cardsOf(next);
    return [0, 70, 140].map((delay) => fly(null, board.cardsOf(from), to, { delay, duration: 480 }));
  });
  await Promise.all(flights);
  board.change({ hand, hand_sizes });
}

/**
 * The held and the new cards together, in the order that the server's next view will have.
 * @param {Card[]} sorted
 * @param {Card[]} held
 * @param {Card[]} drawn
 */
function inOrderOf(sorted, held, drawn) {
  return [...held, ...drawn].sort((one, other) => sorted.indexOf(one) - sorted.indexOf(other));
}
