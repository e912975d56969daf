// Elements are only ever built from text nodes, so a name or a note can never become markup.

function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

export const h = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", onclick, ...attributes }, label);

// What has not changed is left alone, so that a new frame keeps the focus and a finger's target.
export function fill(id, ...children) {
  const old = document.getElementById(id);
  const fresh = h(old.tagName, {}, children);
  if (fresh.innerHTML !== old.innerHTML) old.replaceChildren(...fresh.childNodes);
}

export const percent = (chance) => (chance > 0.995 && chance < 1 ? ">99%" : `${Math.round(chance * 100)}%`);
