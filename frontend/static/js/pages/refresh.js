// Lists refresh themselves. Swapping in the same content would disturb a click, a menu or a screen reader.

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

document.addEventListener("htmx:beforeSwap", (event) => {
  const swap = /** @type {CustomEvent} */ (event).detail;
  if (!swap.shouldSwap || !swap.target.hasAttribute("data-refreshes")) return;
  const content = swap.serverResponse.replaceAll(/"csrfmiddlewaretoken" value="\w+"/g, "");
  swap.shouldSwap = shown.get(swap.target) !== content;
  shown.set(swap.target, content);
});
