// Describes elements, and updates the page in place to match, so that focus, scrolling and a tap
// in progress all survive a redraw.

const present = (child) => child || child === 0;

class Sketch {
  attributes = {};
}

/** h("p.notice", {is: {bad}}, "Words"). Children that are false, null or empty are left out. */
export function h(selector, ...children) {
  const sketch = new Sketch();
  const [tag, ...classes] = selector.split(".");
  const { is, innerHTML, ...given } = children[0]?.constructor === Object ? children.shift() : {};
  for (const name in is) if (is[name]) classes.push(name);
  for (const name in given) if (present(given[name])) sketch.attributes[name] = given[name];
  if (classes.length) sketch.attributes.class = classes.join(" ");
  return Object.assign(sketch, { tag, innerHTML, children });
}

export const button = (selector, onclick, ...children) =>
  Object.assign(h(`button${selector}`, ...children), { onclick });

/** An element is reused unless its tag or id differs. */
export function redraw(parent, children) {
  let node = parent.firstChild;
  for (const child of children.flat(3)) {
    if (!present(child)) continue;
    const drawn = child instanceof Sketch ? drawElement(node, child) : drawText(node, `${child}`);
    if (!node) parent.append(drawn);
    else if (drawn !== node) node.replaceWith(drawn);
    node = drawn.nextSibling;
  }
  while (node?.nextSibling) node.nextSibling.remove();
  node?.remove();
}

function drawText(node, text) {
  if (!(node instanceof Text)) return new Text(text);
  if (node.data !== text) node.data = text;
  return node;
}

function drawElement(node, sketch) {
  const { tag, attributes, innerHTML } = sketch;
  const fits = node?.sketch?.tag === tag && node.sketch.attributes.id === attributes.id;
  const element = fits ? node : document.createElement(tag);
  const old = element.sketch ?? new Sketch();
  element.sketch = sketch;
  for (const name in old.attributes) if (!(name in attributes)) element.removeAttribute(name);
  for (const name in attributes) {
    if (old.attributes[name] !== attributes[name]) element.setAttribute(name, attributes[name]);
  }
  if (sketch.onclick || old.onclick) element.onclick = sketch.onclick;
  if (!innerHTML) redraw(element, sketch.children);
  else if (innerHTML !== old.innerHTML) element.innerHTML = innerHTML;
  return element;
}
