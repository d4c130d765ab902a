// Presses, drags and arrow keys on a board. A place is a square, "7g", or a piece in hand, "p*".
import { dataAt } from "#page/components/dom.js";

const DRAG_PIXELS = 6;

/** @type {Record<string, number | undefined>} */
const KEY_STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -9, ArrowDown: 9 };

/**
 * @typedef {object} Handlers
 * @property {(place: string) => void} press
 * @property {(place: string) => HTMLElement | SVGElement} lift Returns the piece to carry
 * @property {(from: string, over: Element | null) => void} release
 * @property {() => void} cancel
 */

/** @type {(board: HTMLElement, down: PointerEvent, from: string, on: Handlers) => void} */
function followDrag(board, down, from, on) {
  const listening = new AbortController();
  /** @type {HTMLElement | SVGElement | undefined} */
  let carried;
  /** @type {(type: "pointermove" | "pointerup" | "pointercancel", then: (event: PointerEvent) => void) => void} */
  const listen = (type, then) =>
    addEventListener(type, (event) => event.pointerId === down.pointerId && then(event), {
      signal: listening.signal,
    });
  const finish = () => {
    listening.abort();
    carried?.remove();
    return carried;
  };

  listen("pointermove", ({ clientX, clientY }) => {
    if (!carried) {
      if (Math.hypot(clientX - down.clientX, clientY - down.clientY) < DRAG_PIXELS) return;
      board.setPointerCapture(down.pointerId); // So that no click follows on a square.
      carried = document.body.appendChild(on.lift(from));
      carried.classList.add("carried");
      carried.style.width = `${1.2 * (board.querySelector(".square")?.clientWidth ?? 0)}px`;
    }
    Object.assign(carried.style, { left: `${clientX}px`, top: `${clientY}px` });
  });
  listen("pointerup", ({ clientX, clientY }) => {
    if (finish()) on.release(from, document.elementFromPoint(clientX, clientY));
  });
  listen("pointercancel", () => finish() && on.cancel());
}

/** @type {(board: HTMLElement, event: KeyboardEvent) => void} */
function moveFocus(board, event) {
  const squares = /** @type {HTMLElement[]} */ ([...board.querySelectorAll("button.square")]);
  const at = squares.findIndex((square) => square === event.target);
  const step = KEY_STEPS[event.key];
  if (at < 0 || !step) return;
  event.preventDefault();
  const leavesRow = Math.abs(step) === 1 && Math.floor((at + step) / 9) !== Math.floor(at / 9);
  if (!leavesRow) squares[at + step]?.focus();
}

/** @type {(board: HTMLElement, on: Handlers) => void} */
export function watchGestures(board, on) {
  board.addEventListener("click", ({ target }) => {
    const place = dataAt(target, "place");
    if (place) on.press(place);
  });
  board.addEventListener("pointerdown", (event) => {
    const place = dataAt(event.target, "place");
    if (place && dataAt(event.target, "movable") && event.isPrimary && event.button === 0) {
      followDrag(board, event, place, on);
    }
  });
  // A mouse leaves the focus alone, so that the arrow keys still step through the game.
  board.addEventListener("mousedown", (event) => event.preventDefault());
  board.addEventListener("keydown", (event) => {
    if (event.key === "Escape") on.cancel();
    moveFocus(board, event);
  });
}
