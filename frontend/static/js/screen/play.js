// The match on a big screen: the board, as a spectator sees it, with nothing to press.

import { loadCatalogue } from "../cards/catalogue.js";
import { learnCustomCards } from "../cards/custom.js";
import { find, sleep } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { Board } from "../table/board.js";
import { speak } from "../table/bubbles.js";
import { Cast } from "../table/cast.js";
import { Director } from "../table/director.js";
import { Sounds } from "../table/sounds.js";
import { TimeLeft } from "../table/time-limit.js";
import { TurnClock } from "../table/turn-clock.js";

const RETRY_MS = 2000;

/**
 * @param {ScreenPageData} data
 * @param {(trouble: string) => void} showTrouble
 * @returns {Promise<Play>}
 */
export async function stage(data, showTrouble) {
  try {
    await loadCatalogue(data.match.table.rules);
  } catch {
    showTrouble(gettext("The cards could not be loaded. Trying again…"));
    await sleep(RETRY_MS);
    return stage(data, showTrouble);
  }
  learnCustomCards(data.rule_lines);
  return new Play(data);
}

class Play {
  #hasHistory = false;
  #timeLeft = new TimeLeft();
  #reactions;
  #board;
  #clock;
  #director;

  /** @param {ScreenPageData} data */
  constructor({ match, reactions, former_holders }) {
    this.#reactions = reactions;
    this.#board = new Board(new Cast(match.table, null), match.view);
    this.#board.cast.formerHolders = former_holders;
    this.#clock = new TurnClock(this.#board);
    this.#director = new Director(this.#board, new Sounds(), ({ view }) => {
      find("#paused").hidden = !view.paused;
    });
  }

  /** @param {ServerMessage} message */
  hear(message) {
    if (message.type === "update") this.#show(message);
    if (message.type === "presence") this.#board.showConnected(message.seats);
    if (message.type === "chat") this.#react(message.message);
  }

  /** @param {ScreenPageData} data */
  recast({ match, former_holders }) {
    Object.assign(this.#board.cast, { table: match.table, formerHolders: former_holders });
    this.#director.retell();
  }

  /** @param {Update} update */
  #show(update) {
    this.#clock.set(update);
    this.#timeLeft.set(update);
    this.#director.enqueue(update, !this.#hasHistory);
    this.#hasHistory = true;
  }

  /** @param {ChatMessage} message */
  #react({ username, reaction }) {
    const speaker = this.#board.cast.table.seats.find((who) => who.username === username);
    if (speaker && reaction) speak(this.#board, speaker.seat, this.#reactions[reaction], "reaction");
  }
}
