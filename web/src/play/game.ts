// A game against the engine, and the changes to it.
import { opponent, sideAt } from "#page/components/diagram.js";
import type { Language, Side } from "#page/components/types.js";
import type { GameRecord } from "yomikiri";
import { positionText, rules } from "../engine.ts";
import { gameFacts, playerNames } from "../records/players.ts";
import { type Kind, Saved } from "../storage/saved.ts";
import { bilingual, t } from "../words.ts";
import { type TimeControl, mainTimeLeft } from "./clock.ts";
import { words } from "./words.ts";

export interface Terms {
  startSfen: string;
  human: Side;
  level: number;
  opening: string;
  timeControl: TimeControl | null;
}

export interface Game extends Terms {
  started: number;
  moves: { move: string; ms: number }[];
  /** The ending is in KIF's words. */
  result: { ending: string; winner: Side | null } | null;
  /** The id of the review of this result. */
  review: string | null;
}

export const FULL_STRENGTH = 20;

export const movesOf = (game: Game) => game.moves.map(({ move }) => move);
export const sideToMove = (game: Game) => sideAt(game.startSfen, game.moves.length);

export const timeLeft = (game: Game, control: TimeControl, side: Side) =>
  mainTimeLeft(
    control,
    game.moves.filter((_, ply) => sideAt(game.startSfen, ply) === side).map(({ ms }) => ms),
  );

function resultByRule(game: Game): Game["result"] {
  const { outcome, endReason, sideToMove } = rules.describe(
    positionText(game.startSfen, movesOf(game)),
  );
  if (outcome === "ongoing") return null;
  if (outcome === "draw") return { ending: "千日手", winner: null };
  const winner = outcome === "black-wins" ? "black" : "white";
  if (endReason === "no-legal-move") return { ending: "詰み", winner };
  return { ending: winner === sideToMove ? "反則勝ち" : "反則負け", winner };
}

export function withMove(game: Game, move: string, ms: number): Game {
  const next = { ...game, moves: [...game.moves, { move, ms: Math.round(ms) }] };
  return { ...next, result: resultByRule(next) };
}

/** The side to move resigns, runs out of time, or declares. */
export function withEnding(game: Game, ending: "投了" | "切れ負け" | "入玉勝ち"): Game {
  const side = sideToMove(game);
  return { ...game, result: { ending, winner: ending === "入玉勝ち" ? side : opponent(side) } };
}

/** Back to before the human's last move; null if they have made none. */
export function takenBack(game: Game): Game | null {
  const ply = game.moves.findLastIndex((_, at) => sideAt(game.startSfen, at) === game.human);
  return ply < 0 ? null : { ...game, moves: game.moves.slice(0, ply), result: null, review: null };
}

export function namesOf({ human, level }: Terms, language?: Language) {
  const [you, engine] = [words(language).you, words(language).opponent(level)];
  return human === "black" ? { black: you, white: engine } : { black: engine, white: you };
}

export function recordOf(game: Game, language?: Language): GameRecord {
  const { startSfen, moves, result, started } = game;
  return {
    ...namesOf(game, language),
    startSfen,
    line: result ? [...moves, { ending: result.ending }] : moves,
    outcome: !result ? "ongoing" : result.winner ? `${result.winner}-wins` : "draw",
    headers: { 開始日時: new Date(started).toLocaleString("sv").replaceAll("-", "/") },
  };
}

export function resultText({ result, human }: Game, language?: Language) {
  if (!result) return words(language).unfinished;
  if (!result.winner) return t(language).draw;
  return result.winner === human ? words(language).won : words(language).lost;
}

export const gameKind: Kind<Game> = {
  name: "play",
  label: (game) => ({
    title: bilingual((language) => {
      const { black, white } = playerNames(recordOf(game, language));
      return `▲${black} – △${white}`;
    }),
    detail: bilingual(
      (language) =>
        `${resultText(game, language)} · ${gameFacts({ ...recordOf(game), outcome: undefined }, language)}`,
    ),
    isDone: game.result !== null,
  }),
};

export function newGame(
  { startSfen, human, level, opening, timeControl }: Terms,
  firstMove?: string,
) {
  const terms = { startSfen, human, level, opening, timeControl };
  const game: Game = { ...terms, started: Date.now(), moves: [], result: null, review: null };
  return Saved.create(
    gameKind,
    firstMove ? withMove(game, firstMove, 0) : { ...game, result: resultByRule(game) },
  );
}
