/* global WORDS, SIDE_MARKS, positionAfter, drawBoard, drawGraph, plyUnder */
"use strict";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{language: Language | "", games: Game[]}} */
const data = JSON.parse(byId("data").textContent ?? "");

const view = {
  /** @type {Language} */
  language: data.language || (navigator.language.startsWith("ja") ? "ja" : "en"),
  game: data.games[0],
  ply: 0,
  /** Moves of the best line that stand in for move `ply`; 0 shows the game. */
  lineMoves: 0,
  /** @type {Side} */
  near: "black",
};

const words = () => WORDS[view.language];
const sideNames = () => (view.game.handicap ? words().handicapSides : words().sides);
const movesBefore = () => Number(view.game.sfen.split(" ")[3]) - 1;
const percent = (/** @type {number} */ share, digits = 0) => `${(100 * share).toFixed(digits)}%`;
const moveLabel = (/** @type {ReviewedMove} */ move) => `${move.ply + movesBefore()} ${move.text}`;
const playerLabel = (/** @type {Side} */ side) =>
  SIDE_MARKS[side] + (view.game[side].name || sideNames()[side]);
/** @returns {ReviewedMove | undefined} */
const currentMove = () => view.game.moves[view.ply - 1];

/**
 * Adds an element. Its text is only ever text.
 * @param {Element} parent
 * @param {string} name
 */
function add(parent, name, className = "", text = "") {
  return parent.appendChild(
    Object.assign(document.createElement(name), { className, textContent: text }),
  );
}

/**
 * @param {Element} parent
 * @param {ReviewedMove} move
 */
function addMoveButton(parent, move, className = "", suffix = "") {
  const button = add(parent, "button", className, moveLabel(move) + suffix);
  button.dataset.judgement = move.judgement;
  button.onclick = () => {
    show(move.ply);
    byId("board").scrollIntoView({ block: "nearest" });
  };
}

/** @param {Assessed} position */
function scoreText({ score_cp = 0, score_mate, black_chance }) {
  if (score_mate === undefined) return `${words().score} ${score_cp > 0 ? "+" : ""}${score_cp}`;
  if (score_mate === 0) return words().mate;
  return SIDE_MARKS[black_chance > 0.5 ? "black" : "white"] + words().mateIn(Math.abs(score_mate));
}

/** @param {ReviewedMove} move */
function describeMove(move) {
  const card = byId("current");
  const heading = add(card, "div", "row");
  add(heading, "h2", "", moveLabel(move));
  const verdict = move.best === move.move ? words().bestMove : words().judgements[move.judgement];
  add(heading, "span", "badge", verdict).dataset.judgement = move.judgement;

  const mover =
    (positionAfter(view.game.sfen, []).side === "black") === (move.ply % 2 === 1)
      ? "black"
      : "white";
  const [before, after] = [view.game.moves[move.ply - 2] ?? view.game.start, move].map(
    ({ black_chance }) => percent(mover === "black" ? black_chance : 1 - black_chance),
  );
  add(
    card,
    "p",
    "row",
    `${SIDE_MARKS[mover]}${words().chance} ${before} → ${after} · ${scoreText(move)}`,
  );

  const line = add(card, "div", "row line");
  if (move.pv.length > 0) add(line, "b", "", words().bestLine);
  move.pv_text.forEach((text, index) => {
    const button = add(line, "button", "", text);
    button.setAttribute("aria-current", String(index + 1 === view.lineMoves));
    button.onclick = () => show(view.ply, index + 1);
  });
  if (view.lineMoves > 0)
    add(line, "button", "faint", `↩ ${words().backToGame}`).onclick = () => show(view.ply);
}

function showBoard() {
  const { game, ply, lineMoves, near } = view;
  const move = currentMove();
  const moves = game.moves.slice(0, ply).map((each) => each.move);
  /** @type {Record<string, string>} */
  const arrows = {};
  if (move && lineMoves > 0) {
    moves.splice(-1, 1, ...move.pv.slice(0, lineMoves));
    arrows.best = move.pv[lineMoves - 1];
  } else if (move) {
    arrows.played = move.move;
    if (move.best && move.best !== move.move) arrows.best = move.best;
  }
  const lit = moves.at(-1)?.slice(2, 4);
  drawBoard(byId("board"), positionAfter(game.sfen, moves), {
    near,
    names: sideNames(),
    lit,
    arrows,
  });
}

/** @param {number} ply */
function show(ply, lineMoves = 0) {
  view.ply = Math.max(0, Math.min(ply, view.game.moves.length));
  const move = currentMove();
  view.lineMoves = Math.min(lineMoves, move?.pv.length ?? 0);
  showBoard();
  drawGraph(byId("graph"), view.game, view.ply, movesBefore());

  const card = byId("current");
  card.replaceChildren();
  if (move) {
    describeMove(move);
  } else {
    add(card, "h2", "", words().start);
    add(card, "p", "", scoreText(view.game.start));
  }
  add(card, "p", "comment faint", view.game.comments[view.ply]);

  const list = byId("moves");
  list.querySelectorAll("button").forEach((button, index) => {
    button.setAttribute("aria-current", String(index + 1 === view.ply));
    if (index + 1 === view.ply) list.scrollTop = button.offsetTop - list.clientHeight / 2;
  });
}

/** @param {Side} side */
function addPlayer(side) {
  const player = view.game[side];
  const card = add(byId("players"), "div", "card");
  add(card, "h2", "", playerLabel(side));
  const matched = percent(player.best_moves / Math.max(player.moves, 1));
  add(
    card,
    "p",
    "row faint",
    `${words().matched} ${matched} · ${words().meanLoss} ${percent(player.mean_loss, 1)}`,
  );
  const badges = add(card, "div", "row");
  for (const [judgement, count] of Object.entries(player.judgements)) {
    if (judgement === "good" || count === 0) continue;
    const name = words().judgements[/** @type {Judgement} */ (judgement)];
    add(badges, "span", "badge", `${name} ${count}`).dataset.judgement = judgement;
  }
  if (player.turning_points.length > 0) add(card, "p", "faint", words().turningPoints);
  for (const move of player.turning_points.map((ply) => view.game.moves[ply - 1])) {
    addMoveButton(
      card,
      move,
      "turn",
      ` · ${words().judgements[move.judgement]} −${percent(move.loss)}`,
    );
  }
}

function showGame() {
  const { game, language } = view;
  document.documentElement.lang = language;
  document.title = byId("title").textContent = `${playerLabel("black")} – ${playerLabel("white")}`;
  const result = game.winner && words().wins(sideNames()[game.winner]);
  const facts = [
    game.event,
    game.date,
    words().moveCount(game.moves.length),
    game.ending[language],
    result,
  ];
  byId("facts").textContent = facts.filter(Boolean).join(" · ");
  byId("language").textContent = words().otherLanguage;
  byId("hint").textContent = words().hint;
  for (const [id, label] of Object.entries(words().labels))
    byId(id).setAttribute("aria-label", label);

  byId("players").replaceChildren();
  addPlayer("black");
  addPlayer("white");
  byId("moves").replaceChildren();
  byId("moves").style.display = game.moves.length > 0 ? "" : "none";
  for (const move of game.moves) addMoveButton(byId("moves"), move);
  show(view.ply, view.lineMoves);
}

const actions = {
  first: () => show(0),
  back: () => (view.lineMoves > 0 ? show(view.ply, view.lineMoves - 1) : show(view.ply - 1)),
  forward: () => (view.lineMoves > 0 ? show(view.ply, view.lineMoves + 1) : show(view.ply + 1)),
  last: () => show(Infinity),
  flip: () => {
    view.near = view.near === "black" ? "white" : "black";
    showBoard();
  },
  language: () => {
    view.language = view.language === "ja" ? "en" : "ja";
    showGame();
  },
};
for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;

/** @type {Record<string, (() => void) | undefined>} */
const keys = {
  arrowleft: actions.back,
  arrowright: actions.forward,
  home: actions.first,
  end: actions.last,
  f: actions.flip,
  b: () => show(view.ply, view.lineMoves + 1),
  escape: () => show(view.ply),
};
document.onkeydown = (event) => {
  const action = keys[event.key.toLowerCase()];
  if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
};

byId("graph").onpointerdown = byId("graph").onpointermove = (event) => {
  if (event.buttons) show(plyUnder(byId("graph"), event.clientX, view.game.moves.length));
};
window.onresize = () => show(view.ply, view.lineMoves);

const chooser = /** @type {HTMLSelectElement} */ (byId("game"));
data.games.forEach((game, index) => add(chooser, "option", "", `${index + 1}. ${game.file}`));
chooser.hidden = data.games.length < 2;
chooser.onchange = () => {
  Object.assign(view, { game: data.games[chooser.selectedIndex], ply: 0, lineMoves: 0 });
  showGame();
};
showGame();
