import { find, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { Sheet } from "./sheet.js";

/** The score sheet at a live table, which also says what comes next. */
export class LiveSheet extends Sheet {
  #cast;

  /** @param {import("./cast.js").Cast} cast */
  constructor(cast) {
    super(cast);
    this.#cast = cast;
  }

  /** @param {View} view */
  show(view) {
    const root = find("#sheet");
    const wasHidden = root.hidden;
    super.show(view);
    if (root.hidden) return;

    const { seats, rematch } = this.#cast.table;
    const isOver = view.phase !== "between_rounds";
    const isAgainstBots = seats.filter((seat) => seat.kind !== "bot").length === 1;
    const offer = rematch && !isAgainstBots ? gettext("A rematch has been offered.") : "";
    setText(find(".sheet-note"), isOver || view.paused ? offer : gettext("The next round is about to be dealt."));
    find(".sheet-actions").hidden = !isOver;
    const again = offer ? gettext("Join the rematch") : gettext("Rematch");
    const button = document.querySelector("#rematch");
    if (button) setText(button, isAgainstBots ? gettext("Play again") : again);
    if (wasHidden && !document.activeElement?.closest(".drawer, dialog")) root.focus({ preventScroll: true });
  }
}
