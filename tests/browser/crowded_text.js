// An expression for page.evaluate: each piece of a message that is cut off, or lies on other text.
// Names are left to be shortened, so only text in the pseudo-language counts.
(() => {
  const SLACK = 2;
  for (const details of document.querySelectorAll("details")) details.open = true;

  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const floats = (element) => /fixed|sticky/.test(getComputedStyle(element).position);
  const pieces = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const [text, parent] = [node.data.trim(), node.parentElement];
    if (!text || !parent.checkVisibility({ visibilityProperty: true })) continue;
    const above = ancestors(parent);
    const clips = above
      .filter((element) => /hidden|clip/.test(getComputedStyle(element).overflowX))
      .map((element) => element.getBoundingClientRect());
    if (clips.some((clip) => clip.width <= 1)) continue; // It is for screen readers only.
    const range = new Range();
    range.selectNode(node);
    const [marked, layer] = [/[çđğħķłḿṕŕšţṽŵ]|éé/.test(text), above.find(floats)];
    for (const box of range.getClientRects()) pieces.push({ text, marked, box, clips, layer });
  }

  const shared = (a, b, start, end) => Math.min(a[end], b[end]) - Math.max(a[start], b[start]);
  const faults = new Set();
  for (const { text, box, clips, layer } of pieces.filter((piece) => piece.marked)) {
    if (clips.some((clip) => shared(box, clip, "left", "right") < box.width - SLACK)) {
      faults.add(`“${text}” is cut off`);
      continue;
    }
    // Neighbouring lines' boxes touch, so text overlaps only if it shares half its height.
    const under = pieces.find(
      (other) =>
        other.box !== box &&
        other.layer === layer &&
        [other.box, ...other.clips].every(
          (each) =>
            shared(box, each, "left", "right") > SLACK &&
            shared(box, each, "top", "bottom") > box.height / 2,
        ) &&
        other.text !== text,
    );
    if (under) faults.add(`“${text}” overlaps “${under.text}”`);
  }
  return [...faults];
})();
