// Acting out one event on the board. Only appearances change here: the next view is the truth.

import { sleep } from "../lib/dom.js";
import { fly } from "./motion.js";

/** @typedef {import("./board.js").Board} Board */

const MOST_FLYING = 8;

/**
 * @param {MatchEvent} event
 * @param {Board} board
 * @param {View} outcome The view that these events lead to.
 */
export async function actOut(event, board, outcome) {
  switch (event.type) {
    case "round_dealt":
      board.change({ phase: "playing", round: event.round, top: null, color: null, direction: 1, hand: [] });
      board.change({ hand_sizes: event.hand_sizes.map(() => 0), draw_count: outcome.draw_count });
      await Promise.all(event.hand_sizes.map((count, seat) => give(board, seat, count, event.hand, seat * 25)));
      return;
    case "card_turned_up":
      await fly(event.card, board.piles.deck, board.piles.discard, { turn: board.piles.nextTilt });
      board.change({ top: event.card });
      return;
    case "card_played":
      return play(event, board);
    case "cards_drawn":
      board.change({ draw_count: Math.max(0, board.view.draw_count - event.count) });
      return give(board, event.seat, event.count, inOrderOf(outcome.hand, board.view.hand, event.cards ?? []));
    case "hands_moved":
      return moveHands(event, board);
    case "direction_changed":
      board.change({ direction: event.direction });
      return;
    case "challenged":
    case "uno_caught":
      // Time to read the verdict before the cards fly.
      await sleep(700);
  }
}

/**
 * @param {EventOf<"card_played">} event
 * @param {Board} board
 */
async function play({ seat, card, color }, board) {
  const { view, piles } = board;
  const isMine = seat === view.seat;
  const flight = fly(card, isMine ? board.hand.placeOf(card) : board.cardsOf(seat), piles.discard, {
    turn: piles.nextTilt,
  });
  board.change({
    hand: isMine ? view.hand.toSpliced(view.hand.indexOf(card), 1) : view.hand,
    hand_sizes: view.hand_sizes.with(seat, view.hand_sizes[seat] - 1),
  });
  await flight;
  piles.lay(card);
  board.change({ top: card, color });
}

/**
 * Fly cards from the deck to a seat.
 * @param {Board} board
 * @param {number} seat
 * @param {number} count
 * @param {Card[]} hand The viewer's hand afterwards.
 */
async function give(board, seat, count, hand, wait = 0) {
  /** @param {number} index */
  const timing = (index) => ({ delay: wait + index * Math.min(80, 500 / count) });
  if (seat === board.view.seat) {
    board.hand.takeNewcomers();
    board.change({ hand });
    const arrivals = board.hand.takeNewcomers().map(async (button, index) => {
      button.classList.add("arriving");
      await fly(button.value, board.piles.deck, button, timing(index));
      button.classList.remove("arriving");
    });
    await Promise.all(arrivals);
  } else {
    const flying = { length: Math.min(count, MOST_FLYING) };
    await Promise.all(
      Array.from(flying, (_, index) => fly(null, board.piles.deck, board.cardsOf(seat), timing(index))),
    );
  }
  const sizes = board.view.hand_sizes;
  board.change({ hand_sizes: sizes.with(seat, sizes[seat] + count) });
}

/**
 * @param {EventOf<"hands_moved">} event
 * @param {Board} board
 */
async function moveHands({ how, seat, target, hand, hand_sizes }, board) {
  const seats = hand_sizes.length;
  /** @param {number} from */
  const destination = (from) => {
    if (target !== null) return board.cardsOf(from === seat ? target : seat);
    return how === "rotate" ? board.cardsOf((from + board.view.direction + seats) % seats) : board.piles.deck;
  };
  const givers = target === null ? [...hand_sizes.keys()] : [seat, target];
  const flights = givers.flatMap((from) =>
    [0, 70, 140].map((delay) => fly(null, board.cardsOf(from), destination(from), { delay, duration: 480 })),
  );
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
