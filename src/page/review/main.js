// The page of `analyze --html`. Its whole state is in its address.
import "#page/components/board.js";
import "#page/components/graph.js";
import "#page/components/move-card.js";
import "#page/components/move-list.js";
import "#page/components/summaries.js";
import { diagramOf, movesBefore, opponent } from "#page/components/diagram.js";
import { byId, pageData } from "#page/components/dom.js";
import { findingsAt, sceneAfter, sceneAt } from "#page/components/scene.js";
import { shortcutOf } from "#page/components/steps.js";
import { addressOf, lastOnMainLine, nodeAt, treeOf } from "#page/components/tree.js";
import { languageOf } from "#page/components/words.js";
import { findingsOf, pliesOf } from "#page/review/findings.js";
import { playerNames, showHeading } from "#page/review/heading.js";

/** @import { Preview, Side, Step, TreeNode } from "#page/components/types.js" */

/** @type {import("./types.js").PageData} */
const data = pageData();

/** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag) => HTMLElementTagNameMap[Tag]} */
const part = (tag) => document.getElementsByTagName(tag)[0];

/** @type {Map<number, {root: TreeNode, findings: ReturnType<typeof findingsOf>}>} */
const opened = new Map();

function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const asked = Number(fields.get("game")) - 1;
  const index = asked in data.games ? asked : 0;
  const game = data.games[index];
  const { root, findings } = opened.get(index) ?? {
    root: treeOf(game.line, game.comment),
    findings: findingsOf(game),
  };
  opened.set(index, { root, findings });
  const node = nodeAt(root, fields.get("move") ?? "0");
  const [line, moves] = (fields.get("line") ?? "").split(".").map(Number);
  const isInLine = findingsAt(findings, node).lines[line - 1]?.moves[moves - 1];
  return {
    ...{ index, game, root, findings, node },
    preview: /** @type {Preview | null} */ (isInLine ? { line: line - 1, moves } : null),
    near: /** @type {Side} */ (fields.get("side") === "white" ? "white" : "black"),
    language: languageOf(fields.get("lang") || data.language),
  };
}

let state = readAddress();
let headingShown = "";

function show() {
  const { index, game, root, findings, node, preview, near, language } = state;
  if (headingShown !== index + language) showHeading(data, index, language);
  headingShown = index + language;

  const { sfen } = game;
  const { moves, arrows } = sceneAt(sfen, findings, node, preview);
  const names = playerNames(game, language);
  const plates = { black: { name: names.black }, white: { name: names.white } };
  const numbering = { movesBefore: movesBefore(sfen), language };
  const diagram = diagramOf(sfen, moves);
  part("shogi-board").view = { diagram, near, plates, arrows, lastMove: moves.at(-1), language };
  part("step-buttons").view = {
    atStart: !node.parent,
    atEnd: !preview && !node.children[0],
    language,
  };
  part("move-card").view = { sfen, node, findings, preview, language };
  part("chance-graph").view = {
    findings,
    plies: pliesOf(game),
    ply: lastOnMainLine(node).ply,
    ...numbering,
  };
  part("move-list").view = { node, verdicts: findings.verdicts, ...numbering };
  part("player-summaries").view = { sfen, root, findings, names, language };
}

/**
 * Steps replace the address. Another game adds to the history, so that Back returns to this one.
 * @param {Partial<typeof state>} change
 */
function go(change) {
  const { index, node, preview, near, language } = { ...state, ...change };
  const isSameGame = index === state.index;
  const move = isSameGame ? addressOf(node) : "0";
  const line = isSameGame && preview ? `&line=${preview.line + 1}.${preview.moves}` : "";
  const address = `#game=${index + 1}&move=${move}${line}&side=${near}&lang=${language}`;
  location[isSameGame ? "replace" : "assign"](address);
  follow();
}

function follow() {
  state = readAddress();
  show();
}

/** @type {(element: Element, type: string, then: (detail: never) => void) => void} */
const on = (element, type, then) =>
  element.addEventListener(type, (event) => then(/** @type {CustomEvent<never>} */ (event).detail));

const seek = (/** @type {number} */ ply) =>
  go({ node: nodeAt(state.root, String(ply)), preview: null });

on(part("chance-graph"), "seek", seek);
on(part("player-summaries"), "seek", seek);
on(part("move-list"), "pick", (node) => go({ node, preview: null }));
on(part("move-card"), "pick", (node) => go({ node, preview: null }));
on(part("move-card"), "preview", (preview) => go({ preview }));
on(part("step-buttons"), "step", (/** @type {Step} */ step) => {
  const { findings, node, preview, near } = state;
  go(step === "flip" ? { near: opponent(near) } : sceneAfter(findings, node, preview, step));
});
on(byId("language"), "click", () => go({ language: state.language === "ja" ? "en" : "ja" }));
on(byId("game"), "change", () => go({ index: part("select").selectedIndex }));
document.addEventListener("keydown", (event) => {
  const { findings, node, preview } = state;
  const key = shortcutOf(event);
  if (key === "escape") go({ preview: null });
  if (key === "b")
    go(
      preview ? sceneAfter(findings, node, preview, "forward") : { preview: { line: 0, moves: 1 } },
    );
});
addEventListener("hashchange", follow);
show();
