// What is wrong with a page in the pseudo-language. The site's own words are then in Arabic letters and people's
// are in Greek, so that whatever is in Latin was not translated.
(properNames) => {
  const [OURS, THEIRS] = [/\p{Script=Arabic}/u, /\p{Script=Greek}/u];
  const SPOKEN = ["aria-label", "aria-valuetext", "alt", "title", "placeholder", "label", "data-empty", "data-confirm"];
  const NEVER_TRANSLATED = "script, style, code, kbd, [translate=no], body [lang]";
  const SLACK_PX = 1.5;
  const faults = new Set();

  const style = (element) => getComputedStyle(element);
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const label = ({ id, localName, classList }) => (id ? `#${id}` : [localName, ...classList].join("."));
  const report = (fault, element) => faults.add(`${fault}: ${lineage(element).slice(0, 3).reverse().map(label).join(" ")}`);
  const isOffScreen = ({ left, right }) => left < -SLACK_PX || right > document.documentElement.clientWidth + SLACK_PX;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !lineage(element).some((one) => style(one).clipPath === "inset(50%)" || !one.getBoundingClientRect().width && style(one).display !== "contents") &&
    !style(element).color.endsWith(", 0)");

  function checkTranslated(text, element) {
    const words = text.replaceAll(location.host, "").match(/\p{Script=Latin}{2,}/gu) ?? [];
    const english = words.filter((word) => !properNames.includes(word));
    if (english.length && !element.closest(NEVER_TRANSLATED)) report(`Not translated, “${english.join(" ")}”`, element);
  }

  function checkIsolated(text, element) {
    if (!THEIRS.test(text.replace(/\u2068[^\u2068\u2069]*\u2069/g, ""))) return;
    const run = lineage(element).find((one) => style(one).display !== "inline" || style(one).unicodeBidi !== "normal");
    const runsItsOwnWay = style(run).direction === "ltr" || style(run).unicodeBidi === "plaintext";
    if (!runsItsOwnWay || OURS.test(text)) report("Not isolated", element);
  }

  /** A name may be cut short, but none of our own words may be, nor run out of the shape that they are on. */
  function checkWhole(node) {
    const lines = [...node.data.matchAll(/[\p{Script=Arabic}\d]+/gu)].flatMap((found) => {
      const range = new Range();
      range.setStart(node, found.index);
      range.setEnd(node, found.index + found[0].length);
      return [...range.getClientRects()];
    });
    const isWider = (box) => lines.some(({ left, right }) => left < box.left - SLACK_PX || right > box.right + SLACK_PX);
    // A line's box is taller than its letters.
    const isTaller = (box) =>
      lines.some(({ top, bottom, height }) => top + height / 4 < box.top || bottom - height / 4 > box.bottom);
    let [isOnItsShape, scrolls] = [true, false];
    for (const holder of lineage(node.parentElement).slice(0, -2)) {
      const { overflowX, overflowY, backgroundColor, position } = style(holder);
      const box = holder.getBoundingClientRect();
      const isShape = isOnItsShape && !backgroundColor.endsWith(", 0)");
      scrolls ||= overflowY === "auto";
      if ((isShape || overflowX !== "visible") && isWider(box)) return report("Too wide", node.parentElement);
      if ((isShape || overflowY !== "visible") && !scrolls && isTaller(box)) return report("Too tall", node.parentElement);
      if (isShape || position === "absolute") isOnItsShape = false;
      if (position === "fixed") break;
    }
    if (lines.some(isOffScreen)) report("Off the screen", node.parentElement);
  }

  /** In a grid or a flex box, a name would be laid out apart from the sentence around it. */
  function checkUnbroken(element, texts) {
    const isApart = /grid|flex/.test(style(element).display) && element.querySelector(":scope > bdi");
    if (isApart && texts.some(({ data }) => OURS.test(data))) report("A name is set apart", element);
  }

  /** What a field shows is in no text node. */
  function checkField(field) {
    const text = field.selectedOptions?.[0]?.text ?? (field.value ? "" : field.placeholder);
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = style(field);
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room = field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    const wraps = field.matches("select") && style(field).whiteSpace === "normal";
    if (!wraps && OURS.test(text) && !THEIRS.test(text) && pen.measureText(text).width > room + SLACK_PX) report("Too wide", field);
  }

  /** The table does not scroll, so there a long text runs into its neighbors instead. */
  function checkApart(parts) {
    const meet = (a, b) => a.left + SLACK_PX < b.right && b.left + SLACK_PX < a.right && a.top + SLACK_PX < b.bottom && b.top + SLACK_PX < a.bottom;
    parts.forEach((one, index) => {
      for (const other of parts.slice(index + 1))
        if (meet(one.getBoundingClientRect(), other.getBoundingClientRect())) report(`Meets ${label(other)}`, one);
    });
  }

  const root = document.documentElement;
  if (style(root).direction !== "rtl") report("Not right to left", root);
  if (root.scrollWidth > root.clientWidth) report("Scrolls sideways", root);
  for (const element of document.querySelectorAll("title, body *")) {
    for (const name of SPOKEN) checkTranslated(element.getAttribute(name) ?? "", element);
    const texts = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
    for (const { data } of texts) checkTranslated(data, element);
    if (!(texts.length || element.matches("input, select, button")) || !isShown(element)) continue;
    if (!texts.length && isOffScreen(element.getBoundingClientRect())) report("Off the screen", element);
    if (element.matches("input, select")) checkField(element);
    checkUnbroken(element, texts);
    for (const node of texts) {
      checkIsolated(node.data, element);
      checkWhole(node);
    }
  }
  const parts = ".bar > *, .felt wc-seat, .color-in-force, .steps, .controls > :not(.actions), .actions > *, wc-hand";
  checkApart([...document.querySelectorAll(parts)].filter(isShown));
  return [...faults];
};
