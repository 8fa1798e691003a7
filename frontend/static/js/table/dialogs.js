// The table's dialogs are not modal, so that the call and Catch stay in reach. So Escape needs wiring.

addEventListener("keydown", (event) => {
  const dialog = document.querySelector("dialog[open]");
  if (event.key !== "Escape" || event.isComposing || !(dialog instanceof HTMLDialogElement)) return;
  event.preventDefault();
  dialog.close("");
});

/** @param {HTMLDialogElement} dialog */
export function openDialog(dialog) {
  for (const other of document.querySelectorAll("dialog")) other.close("");
  dialog.returnValue = "";
  dialog.show();
}
