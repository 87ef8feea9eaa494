// Elements are built from nodes and never from markup, so a user's text stays text.

export const $ = (id) => document.getElementById(id);

export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element[name] = value;
    else if (value != null) element.setAttribute(name, value);
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  const fragment = document.createDocumentFragment();
  for (const child of children.flat(Infinity)) if (child) fragment.append(child);
  element.replaceChildren(fragment);
  return element;
}

/** A screen reader reads a live region out whenever it is written to. */
export function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  use.setAttribute("href", `#i-${name}`);
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}

const ICONS = { clean: "check", failed: "close", unchecked: "note", partial: "note", leak: "warning" };

export const badge = (tone, text) => h("span", { class: `badge ${tone}` }, icon(ICONS[tone] ?? tone), text);

export const alertLine = (tone, ...content) => h("p", { class: `alert ${tone}` }, icon(tone), h("span", {}, content));
