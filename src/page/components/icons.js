// Line drawings on a grid of 24.
import { h } from "#page/components/dom.js";

export const ICONS = {
  first: "M6 5v14M18 5l-8 7 8 7",
  back: "M15 5l-8 7 8 7",
  forward: "M9 5l8 7-8 7",
  last: "M18 5v14M6 5l8 7-8 7",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  comment: "M4 5h16v11h-9l-4 4v-4H4Z",
  branch: "M6 3v7a5 5 0 0 0 5 5h8M15 11l4 4-4 4",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11H9",
};

/**
 * @param {keyof typeof ICONS} name
 * @param {string} [label] If the picture says something that no text beside it does
 */
export function icon(name, label) {
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
  return h("svg.icon", { viewBox: "0 0 24 24", ...meaning }, h("path", { d: ICONS[name] }));
}
