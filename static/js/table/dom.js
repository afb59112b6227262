// Builds elements, and updates the page in place so that focus, scrolling and a tap in progress
// all survive a redraw.

const present = (child) => child || child === 0;

/** h("button.key", {onclick}, "7"). Children that are false, null or empty are left out. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "is") classes.push(...Object.keys(value).filter((key) => value[key]));
    else if (name === "onclick" || name === "innerHTML") element[name] = value;
    else if (present(value)) element.setAttribute(name, value);
  }
  if (classes.length) element.className = classes.join(" ");
  element.append(...children.flat(3).filter(present));
  return element;
}

export const button = (selector, onclick, ...children) => {
  const element = h(`button${selector}`, ...children);
  element.onclick = onclick;
  return element;
};

export function redraw(parent, children) {
  const wanted = children.filter(present);
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
  wanted.forEach((next, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(next);
    else if (old.nodeName !== next.nodeName || old.id !== next.id) old.replaceWith(next);
    else if (old.nodeType === Node.TEXT_NODE) {
      if (old.data !== next.data) old.data = next.data;
    } else {
      for (const name of old.getAttributeNames()) {
        if (!next.hasAttribute(name)) old.removeAttribute(name);
      }
      for (const { name, value } of next.attributes) {
        if (old.getAttribute(name) !== value) old.setAttribute(name, value);
      }
      old.onclick = next.onclick;
      redraw(old, [...next.childNodes]);
    }
  });
}
