import { gettext } from "./i18n.js";

/**
 * Make a button copy a field's text, where the page has both.
 * @param {Element | null} button
 * @param {Element | null} field
 */
export function copyOnClick(button, field) {
  if (!button || !(field instanceof HTMLInputElement)) return;
  const label = button.textContent;
  button.addEventListener("click", async () => {
    field.select();
    // There is no clipboard API on a plain-HTTP home network.
    const copied = await navigator.clipboard?.writeText(field.value).then(
      () => true,
      () => false,
    );
    if (!copied && !document.execCommand("copy")) return;
    button.textContent = gettext("Copied");
    setTimeout(() => button.replaceChildren(label), 3000);
  });
}
