// <step-buttons>, and the keys that do the same. It sends "step".
import { Component, dataAt, h } from "#page/components/dom.js";
import { icon } from "#page/components/icons.js";
import { WORDS } from "#page/components/words.js";

/** @import { Language, Step } from "./types.js" */

/** @type {Record<string, Step>} */
const KEYS = { home: "first", arrowleft: "back", arrowright: "forward", end: "last", f: "flip" };

/**
 * The key in lower case, unless it belongs to a field, a dialog, the board or the browser.
 * @param {KeyboardEvent} event
 */
export function shortcutOf(event) {
  const { target, altKey, ctrlKey, metaKey, defaultPrevented } = event;
  const isTaken = target instanceof Element && target.closest("input, select, textarea, dialog");
  return isTaken || altKey || ctrlKey || metaKey || defaultPrevented ? "" : event.key.toLowerCase();
}

/** @extends {Component<{language: Language, atStart: boolean, atEnd: boolean}>} */
export class StepButtons extends Component {
  #onKey = (/** @type {KeyboardEvent} */ event) => {
    const key = shortcutOf(event);
    if (!Object.hasOwn(KEYS, key)) return;
    event.preventDefault();
    this.emit("step", KEYS[key]);
  };

  constructor() {
    super();
    this.addEventListener("click", ({ target }) => {
      const step = dataAt(target, "step");
      if (step) this.emit("step", step);
    });
  }

  connectedCallback() {
    document.addEventListener("keydown", this.#onKey);
  }

  disconnectedCallback() {
    document.removeEventListener("keydown", this.#onKey);
  }

  /** @param {StepButtons["view"]} view */
  render({ language, atStart, atEnd }) {
    const idle = { first: atStart, back: atStart, forward: atEnd, last: atEnd, flip: false };
    // A button that was really disabled would lose the focus.
    return Object.values(KEYS).map((step) => {
      const label = WORDS[language].steps[step];
      const state = { "aria-label": label, title: label, "aria-disabled": idle[step] };
      return h("button", { "data-step": step, ...state }, icon(step));
    });
  }
}

customElements.define("step-buttons", StepButtons);
