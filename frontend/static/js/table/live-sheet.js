import { find, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { Sheet } from "./sheet.js";

/** The score sheet at a live table, which also says what comes next. Announces `sheet-shown` as it appears. */
export class LiveSheet extends Sheet {
  /**
   * @param {View} view
   * @param {MatchEvent[]} events
   */
  show(view, events) {
    const root = find("#sheet");
    const wasHidden = root.hidden;
    super.show(view, events);
    if (root.hidden) return;

    const isOver = view.phase !== "between_rounds";
    setText(find(".sheet-note"), isOver || view.paused ? "" : gettext("The next round is about to be dealt."));
    find(".sheet-actions").hidden = !isOver;
    if (!wasHidden) return;
    dispatchEvent(new Event("sheet-shown"));
    if (!document.activeElement?.closest(".drawer, dialog")) root.focus({ preventScroll: true });
  }

  /**
   * @param {View} view
   * @param {() => boolean} isStillShown
   */
  async celebrate(view, isStillShown) {
    await Promise.all([
      super.celebrate(view, isStillShown),
      import("./result-picture.js").then(({ offerPicture }) => offerPicture()),
      import("./highlights.js").then(({ showHighlights }) => showHighlights(this.cast, isStillShown)),
    ]);
  }
}
