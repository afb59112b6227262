// An expression for page.evaluate: each piece of a message that is cut off, or lies on other text.
// Names are left to be shortened, so only text in the pseudo-language counts.
(() => {
  const SLACK = 2;
  const MARKED = /[çđğħķłḿṕŕšţṽŵ]|éé/;
  for (const details of document.querySelectorAll("details")) details.open = true;

  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const floats = (element) => /fixed|sticky/.test(getComputedStyle(element).position);
  const boxesOf = (elements, overflow) =>
    elements
      .filter((element) => overflow.test(getComputedStyle(element).overflowX))
      .map((element) => element.getBoundingClientRect());
  const shared = (boxes, start, end) =>
    Math.min(...boxes.map((box) => box[end])) - Math.max(...boxes.map((box) => box[start]));

  const pieces = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const [text, above] = [node.data.trim(), ancestors(node.parentElement)];
    if (!text || !above[0].checkVisibility({ visibilityProperty: true })) continue;
    const [cuts, windows] = [boxesOf(above, /hidden|clip/), boxesOf(above, /^(?!visible)/)];
    if (cuts.some((cut) => cut.width <= 1)) continue; // It is for screen readers only.
    const [range, layer] = [new Range(), above.find(floats)];
    range.selectNode(node);
    for (const box of range.getClientRects()) pieces.push({ text, box, cuts, windows, layer });
  }

  // Neighbouring lines' boxes touch, so text overlaps only if it shares half its height.
  function overlap(one, other) {
    if (one.text === other.text || one.layer !== other.layer) return false;
    const boxes = [one.box, ...one.windows, other.box, ...other.windows];
    const [width, height] = [shared(boxes, "left", "right"), shared(boxes, "top", "bottom")];
    return width > SLACK && height > one.box.height / 2;
  }

  const faults = new Set();
  for (const piece of pieces.filter(({ text }) => MARKED.test(text))) {
    const { text, box, cuts } = piece;
    const under = pieces.find((other) => overlap(piece, other));
    if (under) faults.add(`“${text}” overlaps “${under.text}”`);
    if (shared([box, ...cuts], "left", "right") < box.width - SLACK) {
      faults.add(`“${text}” is cut off`);
    }
  }
  return [...faults];
})();
