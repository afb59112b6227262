// Describes elements, and updates the page in place to match, so that focus, scrolling and a tap
// in progress all survive a redraw.

/** @typedef {Sketch | string | number | boolean | null | undefined | Children} Child */
/** @typedef {Child[]} Children */

/**
 * An element's attributes. `is` adds each class whose value is true, and `variables` sets CSS custom
 * properties. Handlers (`oninput`), `value`, `checked` and `innerHTML` are set as properties.
 * @typedef {{is?: Record<string, unknown>, variables?: Record<string, string | number>,
 *   [name: string]: unknown}} Attributes
 */

/** The description of an element. Drawing the same one again costs nothing. */
export class Sketch {
  tag = "";
  /** @type {Record<string, string>} */
  attributes = {};
  /** @type {Record<string, unknown>} Set on the element itself: handlers, `value` and so on. */
  properties = {};
  /** @type {Record<string, string | number>} */
  variables = {};
  /** @type {Child[]} */
  children = [];
}

const PROPERTY = /^(on.+|value|checked|innerHTML)$/;
const SVG_TAGS = new Set(["svg", "path", "polyline", "circle"]);
const BLANK = new Sketch();
/** @type {WeakMap<Node, Sketch>} */
const drawn = new WeakMap();

/** @param {unknown} value */
const present = (value) => Boolean(value) || value === 0;

/**
 * For example h("p.notice", {is: {bad}}, "Words"). Children and attributes that are false, null or
 * empty are left out.
 * @param {string} selector A tag and its classes.
 * @param {Attributes | Child} [first]
 * @param {...Child} children
 */
export function h(selector, first, ...children) {
  const sketch = new Sketch();
  const [tag, ...classes] = selector.split(".");
  sketch.tag = tag;
  sketch.children = children;
  if (first?.constructor === Object) {
    const { is, variables, ...given } = /** @type {Attributes} */ (first);
    for (const name in is) if (is[name]) classes.push(name);
    if (variables) sketch.variables = variables;
    for (const name in given) {
      if (PROPERTY.test(name)) sketch.properties[name] = given[name];
      else if (present(given[name])) sketch.attributes[name] = `${given[name]}`;
    }
  } else children.unshift(/** @type {Child} */ (first));
  if (classes.length) sketch.attributes.class = classes.join(" ");
  return sketch;
}

/**
 * @param {string} classes Such as ".button.primary".
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes | Child} [first]
 * @param {...Child} children
 */
export function button(classes, onclick, first, ...children) {
  const sketch = h(`button${classes}`, first, ...children);
  sketch.attributes.type = "button";
  sketch.properties.onclick = onclick;
  return sketch;
}

/**
 * Makes the parent's contents match. An element is reused unless its tag or id differs.
 * @param {Element} parent
 * @param {Child} children
 */
export function redraw(parent, children) {
  let node = parent.firstChild;
  /** @param {Child} child */
  const place = (child) => {
    if (Array.isArray(child)) child.forEach(place);
    else if (present(child)) {
      const next = child instanceof Sketch ? drawElement(node, child) : drawText(node, `${child}`);
      if (!node) parent.append(next);
      else if (next !== node) node.replaceWith(next);
      node = next.nextSibling;
    }
  };
  place(children);
  while (node?.nextSibling) node.nextSibling.remove();
  node?.remove();
}

/** @param {Node | null} node @param {string} text */
function drawText(node, text) {
  if (!(node instanceof Text)) return new Text(text);
  if (node.data !== text) node.data = text;
  return node;
}

/** @param {string} tag */
const create = (tag) =>
  SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);

/** @param {Node | null} node @param {Sketch} sketch */
function drawElement(node, sketch) {
  const { tag, attributes, properties, variables } = sketch;
  const last = node && drawn.get(node);
  const old = last?.tag === tag && last.attributes.id === attributes.id ? last : BLANK;
  const element = old === BLANK ? create(tag) : /** @type {HTMLElement} */ (node);
  if (old === sketch) return element;
  drawn.set(element, sketch);
  for (const name in old.attributes) if (!(name in attributes)) element.removeAttribute(name);
  for (const name in attributes) {
    if (old.attributes[name] !== attributes[name]) element.setAttribute(name, attributes[name]);
  }
  for (const name in variables) {
    const value = variables[name];
    if (old.variables[name] !== value) element.style.setProperty(`--${name}`, `${value}`);
  }
  // Most elements hold one unchanged text, and looking at the page to find that out is slower.
  const only = sketch.children[0];
  const same =
    sketch.children.length === 1 && old.children.length === 1 && old.children[0] === only;
  if (!same && !properties.innerHTML) redraw(element, sketch.children);
  for (const name in old.properties) {
    if (!(name in properties) && name.startsWith("on")) Reflect.set(element, name, null);
  }
  // Only a property that has changed is set, which leaves alone whatever a person is typing.
  for (const name in properties) {
    if (old.properties[name] !== properties[name]) Reflect.set(element, name, properties[name]);
  }
  return element;
}

/**
 * An element that the page's template always has.
 * @param {string} id
 */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
