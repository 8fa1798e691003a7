import { rulesAddress } from "../cards/catalogue.js";
import { make } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

/** How this edition is played. It is fetched when it is first looked at, so that the table loads without it. */
class RulesElement extends HTMLElement {
  #watcher = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && this.#load());

  connectedCallback() {
    this.#watcher.observe(this);
  }

  async #load() {
    const html = await fetch(rulesAddress("pane/"))
      .then((response) => (response.ok ? response.text() : null))
      .catch(() => null);
    if (html === null) return this.#offerRetry();
    this.#watcher.disconnect();
    await import("../cards/explanation.js");
    // The site's own template, with nobody's words in it.
    this.innerHTML = html;
  }

  #offerRetry() {
    const retry = make("button", { class: "small" }, gettext("Try again"));
    retry.onclick = () => this.#load();
    this.replaceChildren(make("p", { role: "alert" }, gettext("The rules could not be loaded.")), retry);
  }
}
customElements.define("wc-rules", RulesElement);
