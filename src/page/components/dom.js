// Making and updating elements. Nothing here parses markup, so text is only ever text.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

const SVG_TAGS = new Set(["svg", "g", "path", "circle", "rect", "text"]);

/** @type {(children: Child[]) => Node[]} */
const nodesOf = (children) =>
  children.flatMap((child) => (!child ? [] : typeof child === "string" ? new Text(child) : child));

/**
 * @param {string} tag With its classes, as in "button.chip"
 * @param {Attributes} attributes Those that are false or missing are left out
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = SVG_TAGS.has(name)
    ? document.createElementNS("http://www.w3.org/2000/svg", name)
    : document.createElement(name);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== false && value != null) element.setAttribute(key, String(value));
  }
  element.append(...nodesOf(children));
  return element;
}

/**
 * Makes the content of `parent` equal to `children`. Elements stay where they can, and with them
 * the focus, the scrolling and a press that has begun.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  const old = [...parent.childNodes];
  const fresh = nodesOf(children);
  fresh.forEach((node, index) => {
    const kept = old[index];
    if (!kept) return parent.append(node);
    if (kept.isEqualNode(node)) return;
    if (!(kept instanceof Element && node instanceof Element) || kept.tagName !== node.tagName) {
      return kept.replaceWith(node);
    }
    for (const name of kept.getAttributeNames()) {
      if (!node.hasAttribute(name)) kept.removeAttribute(name);
    }
    for (const { name, value } of node.attributes) {
      if (kept.getAttribute(name) !== value) kept.setAttribute(name, value);
    }
    patch(kept, [...node.childNodes]);
  });
  for (const node of old.slice(fresh.length)) node.remove();
}

/**
 * Text with its ▲ and △ drawn, since light letters on a dark page would swap their colours.
 * @param {string} text
 */
export function marked(text) {
  return text
    .split(/([▲△☗☖])/)
    .map((part, index) =>
      index % 2 ? h(`span.mark.${"▲☗".includes(part) ? "black" : "white"}`, {}, part) : part,
    );
}

/**
 * The value of `data-NAME` on an element or around it.
 * @param {EventTarget | null} target
 * @param {string} name
 */
export function dataAt(target, name) {
  if (!(target instanceof Element)) return undefined;
  return target.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? undefined;
}

/**
 * An element that shows whatever its `view` is set to.
 * @template View
 */
export class Component extends HTMLElement {
  /** @type {View | undefined} */
  #view;

  get view() {
    return /** @type {View} */ (this.#view);
  }

  set view(view) {
    const before = this.#view;
    this.#view = view;
    this.update(before);
  }

  /** @param {View} [before] */
  update(before) {
    if (!this.#view) return;
    patch(this, this.render(this.#view));
    this.rendered(this.#view, before);
  }

  /** @type {(view: View) => Child[]} */
  render() {
    return [];
  }

  /** @type {(view: View, before?: View) => void} */
  rendered() {}

  /** @type {(type: string, detail: unknown) => void} */
  emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

export const byId = (/** @type {string} */ id) =>
  /** @type {HTMLElement} */ (document.getElementById(id));

/** What the program put in the page. */
export const pageData = () => JSON.parse(byId("data").textContent ?? "");
