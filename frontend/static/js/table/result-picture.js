// The result as a picture to pass on. The server draws it, and this device's fonts write the names.

import { make } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { explain } from "./toast.js";

export function offerPicture() {
  const button = document.querySelector("#share-result");
  if (!(button instanceof HTMLButtonElement)) return;
  button.onclick = () =>
    pictureFrom(button.value).then(passOn, () => explain(gettext("The picture could not be made. Try again.")));
}

/** @param {string} address Of the drawing, which is SVG. Few apps take that. */
async function pictureFrom(address) {
  const drawing = make("img", { src: address });
  await drawing.decode();
  const canvas = make("canvas", { width: String(drawing.width), height: String(drawing.height) });
  canvas.getContext("2d")?.drawImage(drawing, 0, 0);
  /** @type {Blob | null} */
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("The picture could not be encoded");
  return new File([png], "wildcall-result.png", { type: png.type });
}

/**
 * By the device's own sharing if that takes files, and else as a download.
 * @param {File} picture
 */
async function passOn(picture) {
  if (navigator.canShare?.({ files: [picture] })) {
    try {
      return await navigator.share({ files: [picture] });
    } catch (error) {
      // They changed their mind, or are choosing already.
      if (["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name)) return;
    }
  }
  const address = URL.createObjectURL(picture);
  make("a", { href: address, download: picture.name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
