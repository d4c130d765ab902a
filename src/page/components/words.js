// What the components say, in both languages.
import { RANKS, SIDE_MARKS, ownerOf } from "#page/components/diagram.js";

/** @import { Language, Score, TreeNode } from "./types.js" */

/** @type {(names: string) => Record<string, string>} */
const byPiece = (names) =>
  Object.fromEntries(
    "P L N S G B R K +P +L +N +S +B +R".split(" ").map((kind, at) => [kind, names.split(", ")[at]]),
  );

const en = {
  otherLanguage: "日本語",
  sides: { black: "Black", white: "White" },
  handicapSides: { black: "Black", white: "White" },
  pieces: byPiece(
    "pawn, lance, knight, silver, gold, bishop, rook, king, " +
      "tokin, promoted lance, promoted knight, promoted silver, horse, dragon",
  ),
  judgements: {
    good: "Good",
    inaccuracy: "Inaccuracy",
    mistake: "Mistake",
    blunder: "Blunder",
    "missed mate": "Missed mate",
    "allowed mate": "Allowed mate",
  },
  decided: {
    tsume: "Mate",
    "forced mate": "Forced win",
    declaration: "Win by declaration",
    "perpetual check": "Win against perpetual check",
  },
  steps: { first: "Start", back: "Back", forward: "Forward", last: "End", flip: "Turn the board" },
  board: "Board",
  graph: "Winning chances",
  moves: "Moves",
  variations: "Variations",
  comment: "Comment",
  start: "Starting position",
  promoteQuestion: "Promote?",
  promote: "Promote",
  stay: "Don’t",
  foul: "Foul",
  threat: "Mate threat",
  unsettled: "Mate unsettled",
  playedMove: "Move played",
  bestMove: "Best move",
  bestLine: "Best line",
  otherLine: "Also",
  backToGame: "Back to the game",
  chance: "Winning chance",
  matched: "Best moves",
  meanLoss: "Mean loss",
  turningPoints: "Turning points",
  /** @type {(piece: string, count: number) => string} */
  inHand: (piece, count) => `${piece} in hand: ${count}`,
  /** @type {(count: number) => string} */
  moveCount: (count) => (count === 1 ? "1 move" : `${count} moves`),
  /** @type {(name: string) => string} */
  handicap: (name) => `${name[0].toUpperCase()}${name.slice(1)} handicap`,
  /** @type {(side: string) => string} */
  wins: (side) => `${side} wins`,
  /** @type {(plies: number, atMost?: boolean) => string} */
  mateIn: (plies, atMost) => `Mate in ${atMost ? "at most " : ""}${plies}`,
};

/** @type {typeof en} */
const ja = {
  otherLanguage: "English",
  sides: { black: "先手", white: "後手" },
  handicapSides: { black: "下手", white: "上手" },
  pieces: byPiece("歩, 香, 桂, 銀, 金, 角, 飛, 玉, と金, 成香, 成桂, 成銀, 馬, 龍"),
  judgements: {
    good: "妥当",
    inaccuracy: "緩手",
    mistake: "疑問手",
    blunder: "悪手",
    "missed mate": "詰み逃し",
    "allowed mate": "頓死",
  },
  decided: {
    tsume: "詰み",
    "forced mate": "必勝",
    declaration: "入玉宣言で勝ち",
    "perpetual check": "連続王手の千日手で勝ち",
  },
  steps: { first: "最初へ", back: "戻る", forward: "進む", last: "最後へ", flip: "盤を反転" },
  board: "盤面",
  graph: "勝率のグラフ",
  moves: "棋譜",
  variations: "変化",
  comment: "コメント",
  start: "開始局面",
  promoteQuestion: "成りますか？",
  promote: "成る",
  stay: "不成",
  foul: "反則",
  threat: "詰めろ",
  unsettled: "詰みは未確定",
  playedMove: "指し手",
  bestMove: "最善手",
  bestLine: "最善の手順",
  otherLine: "候補",
  backToGame: "本譜に戻る",
  chance: "勝率",
  matched: "一致率",
  meanLoss: "平均損失",
  turningPoints: "勝負の分かれ目",
  inHand: (piece, count) => `持駒 ${piece} ${count}枚`,
  moveCount: (count) => `${count}手`,
  handicap: (name) => name,
  wins: (side) => `${side}の勝ち`,
  mateIn: (plies, atMost) => (atMost ? `${plies}手以内の詰み` : `${plies}手詰`),
};

export const WORDS = { en, ja };

/** Records give their endings in Japanese. */
const ENGLISH_ENDINGS = new Map([
  ["投了", "Resignation"],
  ["詰み", "Mate"],
  ["切れ負け", "Loss on time"],
  ["反則負け", "Loss by a foul"],
  ["反則勝ち", "Win by a foul"],
  ["入玉勝ち", "Declaration"],
  ["トライ", "Try"],
  ["不戦勝", "Win by default"],
  ["不戦敗", "Loss by default"],
  ["千日手", "Repetition"],
  ["持将棋", "Impasse"],
  ["引き分け", "Draw"],
  ["最大手数", "Move limit"],
  ["不詰", "No mate"],
  ["中断", "Interruption"],
  ["封じ手", "Sealed move"],
  ["待った", "Take-back"],
  ["エラー", "Error"],
]);

/** @type {(asked?: string | null) => Language} The browser's, unless another is asked for. */
export const languageOf = (asked) => ((asked || navigator.language).startsWith("ja") ? "ja" : "en");

/** @type {(ending: string, language: Language) => string} */
export const endingText = (ending, language) =>
  (language === "en" && ENGLISH_ENDINGS.get(ending)) || ending;

/** @type {(node: TreeNode, language: Language) => string} */
export const nodeText = ({ text, ending }, language) =>
  ending ? endingText(ending, language) : text || WORDS[language].start;

/** @type {(piece: string, language: Language) => string} */
export const pieceName = (piece, language) =>
  `${WORDS[language].sides[ownerOf(piece)]} ${WORDS[language].pieces[piece.toUpperCase()]}`;

const KANJI_RANKS = "一二三四五六七八九";

/** @type {(square: string, language: Language) => string} */
export const squareName = (square, language) =>
  language === "ja" ? square[0] + KANJI_RANKS[RANKS.indexOf(square[1])] : square;

/** @type {(share: number, digits?: number) => string} */
export const percent = (share, digits = 0) => `${(100 * share).toFixed(digits)}%`;

/** @type {(milliseconds: number) => string} */
export function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @type {(score: Score, language: Language) => string} */
export function scoreText({ chance, centipawns = 0, decided, plies, atMost }, language) {
  if (!decided) return centipawns > 0 ? `+${centipawns}` : String(centipawns).replace("-", "−");
  const words = WORDS[language];
  const mark = SIDE_MARKS[chance > 0.5 ? "black" : "white"];
  return (
    mark + (decided === "tsume" && plies ? words.mateIn(plies, atMost) : words.decided[decided])
  );
}
