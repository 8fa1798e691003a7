// What every big screen does: nobody will touch it all evening.

import { stayAwake } from "../table/device.js";

const POINTER_RESTS_MS = 3000;
let timer = 0;

stayAwake(true);

addEventListener("pointermove", () => {
  document.body.classList.remove("unattended");
  clearTimeout(timer);
  timer = setTimeout(() => document.body.classList.add("unattended"), POINTER_RESTS_MS);
});
