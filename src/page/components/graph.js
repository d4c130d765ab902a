// <chance-graph>: Black's winning chance through a game. It sends "seek" with a ply.
import { Component, h } from "#page/components/dom.js";
import { WORDS, percent } from "#page/components/words.js";

/** @import { Findings, Language } from "./types.js" */

/**
 * @typedef {object} GraphView
 * @property {Findings} findings
 * @property {number} plies
 * @property {number} ply
 * @property {number} movesBefore Played before the record starts
 * @property {Language} language
 */

const MARGIN = { left: 20, right: 10, top: 6, bottom: 20 };
const SWIPE_PIXELS = 12;

/** @type {(positions: Findings["positions"]) => {ply: number, chance: number}[][]} */
function knownRuns(positions) {
  /** @type {{ply: number, chance: number}[][]} */
  const runs = [];
  positions.forEach((position, ply) => {
    if (!position) return;
    if (!positions[ply - 1]) runs.push([]);
    runs[runs.length - 1].push({ ply, chance: position.score.chance });
  });
  return runs;
}

/** @extends {Component<GraphView>} */
export class ChanceGraph extends Component {
  #resizing = new ResizeObserver(() => this.update());

  constructor() {
    super();
    /** @type {PointerEvent | undefined} */
    let down;
    let scrubbing = false;
    // A finger may be about to scroll the page, so it counts only as a tap or a sideways swipe.
    this.addEventListener("pointerdown", (event) => {
      down = event.button === 0 ? event : undefined;
      scrubbing = event.pointerType === "mouse";
      this.setPointerCapture(event.pointerId);
    });
    this.addEventListener("pointermove", ({ clientX, clientY, buttons }) => {
      if (!down || !buttons) return;
      const [dx, dy] = [clientX - down.clientX, clientY - down.clientY].map(Math.abs);
      scrubbing ||= dx > SWIPE_PIXELS && dx > 2 * dy;
      if (scrubbing) this.#seek(clientX);
    });
    this.addEventListener("click", ({ clientX }) => this.#seek(clientX));
  }

  connectedCallback() {
    this.#resizing.observe(this);
  }

  disconnectedCallback() {
    this.#resizing.disconnect();
  }

  /** @param {number} clientX */
  #seek(clientX) {
    const { left, width } = this.getBoundingClientRect();
    const share = (clientX - left - MARGIN.left) / (width - MARGIN.left - MARGIN.right);
    this.emit("seek", Math.round(this.view.plies * Math.max(0, Math.min(share, 1))));
  }

  /** @param {GraphView} view */
  render({ findings: { positions, verdicts }, plies, ply, movesBefore, language }) {
    const width = this.clientWidth - MARGIN.left - MARGIN.right;
    const height = this.clientHeight - MARGIN.top - MARGIN.bottom;
    if (width <= 0 || height <= 0) return [];
    const x = (/** @type {number} */ at) => MARGIN.left + (at / Math.max(plies, 1)) * width;
    const y = (/** @type {number} */ chance) => MARGIN.top + (1 - chance) * height;

    const runs = knownRuns(positions);
    const area = (/** @type {typeof Math.max} */ clip) =>
      runs
        .map((run) => {
          const points = run.map((point) => `L${x(point.ply)} ${y(clip(point.chance, 0.5))}`);
          return `M${x(run[0].ply)} ${y(0.5)}${points.join("")}V${y(0.5)}Z`;
        })
        .join("");
    const every = 10 * Math.max(1, Math.ceil((plies * 5) / width));
    const ticks = Array.from({ length: 1 + Math.floor(plies / every) }, (_, at) => at * every);
    const dots = verdicts.map((verdict, index) => {
      const score = positions[index + 1]?.score;
      if (!score || !verdict || verdict.judgement === "good") return undefined;
      const [cx, cy] = [x(index + 1), y(score.chance)];
      const r = verdict.judgement === "inaccuracy" ? 3 : 4.5;
      return h("circle", { cx, cy, r, "data-judgement": verdict.judgement });
    });
    const chance = positions[ply]?.score.chance;
    const words = WORDS[language];
    const label = chance === undefined ? "" : `: ${words.sides.black} ${percent(chance)}`;
    return [
      h(
        "svg",
        { role: "img", "aria-label": words.graph + label },
        h("rect.plot", { y: y(1), width: x(0) + width, height, rx: 4 }),
        h("path.rule", { d: [0.25, 0.5, 0.75].map((at) => `M${x(0)} ${y(at)}h${width}`).join("") }),
        h("path.black", { d: area(Math.max) }),
        h("path.white", { d: area(Math.min) }),
        h("path.black.key", { d: `M9 ${y(1) + 5}l6 11h-12Z` }),
        h("path.white.key", { d: `M9 ${y(0) - 16}l6 11h-12Z` }),
        h("path.cursor", { d: `M${x(Math.min(ply, plies))} ${y(1)}V${y(0)}` }),
        h(
          "g",
          {},
          ...ticks.map((at) => h("text", { x: x(at), y: y(0) + 15 }, String(at + movesBefore))),
        ),
        h("g", {}, ...dots),
      ),
    ];
  }
}

customElements.define("chance-graph", ChanceGraph);
