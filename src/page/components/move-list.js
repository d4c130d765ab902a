// <move-list>: the line that a node is on, with what else was tried. It sends "pick" with a node.
import { Component, dataAt, h, marked } from "#page/components/dom.js";
import { icon } from "#page/components/icons.js";
import { lastOnMainLine, lineThrough } from "#page/components/tree.js";
import { WORDS, clockText, nodeText } from "#page/components/words.js";

/** @import { Findings, Language, TreeNode } from "./types.js" */

/**
 * @typedef {object} MoveListView
 * @property {TreeNode} node
 * @property {Findings["verdicts"]} [verdicts] Of the main line
 * @property {number} movesBefore
 * @property {Language} language
 */

/** @type {(node: TreeNode, language: Language) => Element | false} The node and its rivals. */
export function branchChips(node, language) {
  const siblings = node.parent?.children ?? [];
  const chips = siblings.map((other, branch) =>
    h(
      "button.chip",
      { "data-branch": branch, "aria-pressed": String(other === node) },
      ...marked(nodeText(other, language)),
    ),
  );
  const group = { role: "group", "aria-label": WORDS[language].variations };
  return siblings.length > 1 && h("div.branches", group, icon("branch"), ...chips);
}

/** @extends {Component<MoveListView>} */
export class MoveList extends Component {
  constructor() {
    super();
    this.addEventListener("click", ({ target }) => {
      const ply = dataAt(target, "ply");
      if (ply === undefined) return;
      const node = lineThrough(this.view.node)[Number(ply)];
      const branch = dataAt(target, "branch");
      this.emit("pick", branch ? node.parent?.children[Number(branch)] : node);
    });
  }

  /** @type {(node: TreeNode, onMainLine: boolean) => Element} */
  #row(node, onMainLine) {
    const { verdicts, movesBefore, language } = this.view;
    const words = WORDS[language];
    const verdict = onMainLine ? verdicts?.[node.ply - 1] : undefined;
    const judgement = verdict?.judgement === "good" ? undefined : verdict?.judgement;
    const isCurrent = node === this.view.node;
    const milliseconds = node.milliseconds ?? 0;
    return h(
      "li",
      { "data-ply": node.ply, "data-variation": !onMainLine },
      h(
        "button.move",
        { "aria-current": isCurrent && "step", tabindex: isCurrent ? 0 : -1 },
        h("span.number", {}, node.move ? String(node.ply + movesBefore) : ""),
        h("span.text", {}, ...marked(nodeText(node, language))),
        node.isFoul && h("span.badge", { "data-judgement": "blunder" }, words.foul),
        judgement && h("span.badge", { "data-judgement": judgement }, words.judgements[judgement]),
        !judgement && verdict?.threatensMate && h("span.badge.plain", {}, words.threat),
        (node.comment || node.bookmark) && icon("comment", words.comment),
        h("span.time", {}, milliseconds >= 1000 && clockText(milliseconds)),
      ),
      branchChips(node, language),
    );
  }

  /** @param {MoveListView} view */
  render({ node, language }) {
    const line = lineThrough(node);
    const mainPlies = lastOnMainLine(line[line.length - 1]).ply;
    const rows = line.map((each) => this.#row(each, each.ply <= mainPlies));
    return [h("ol", { "aria-label": WORDS[language].moves }, ...rows)];
  }

  /** @type {(view: MoveListView, before?: MoveListView) => void} */
  rendered({ node }, before) {
    const current = /** @type {HTMLElement} */ (this.querySelector("[aria-current]"));
    if (node === before?.node) return;
    if (this.querySelector(".move:focus")) current.focus({ preventScroll: true });
    // Only the list scrolls, never the page; and not until it has been laid out.
    requestAnimationFrame(() => {
      const top = current.offsetTop - this.scrollTop;
      if (top >= 0 && top + 2 * current.offsetHeight <= this.clientHeight) return;
      this.scrollTop = current.offsetTop - (this.clientHeight - current.offsetHeight) / 2;
    });
  }
}

customElements.define("move-list", MoveList);
