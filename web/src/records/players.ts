import type { Language, Plate, Side } from "#page/components/types.js";
import { endingText } from "#page/components/words.js";
import type { GameRecord } from "yomikiri";
import { handicapOf, handicaps } from "../engine.ts";
import { settings } from "../storage/settings.ts";
import { t } from "../words.ts";
import { legalMovesOf } from "./notation.ts";

/** Empty for an even game and for a diagram. */
export function handicapName(sfen: string, language = settings.language.value) {
  const handicap = handicapOf(sfen);
  if (!handicap || handicap === handicaps[0]) return "";
  return t(language).handicap(language === "ja" ? handicap.ja : handicap.name);
}

export const sideNames = (sfen: string, language?: Language) =>
  handicapName(sfen) ? t(language).handicapSides : t(language).sides;

export const playerNames = (record: GameRecord, language?: Language): Record<Side, string> => ({
  black: record.black || sideNames(record.startSfen, language).black,
  white: record.white || sideNames(record.startSfen, language).white,
});

export const platesOf = (names: Record<Side, string>): Record<Side, Plate> => ({
  black: { name: names.black },
  white: { name: names.white },
});

/** "Lance handicap · 97 moves · Resignation · Black wins" */
export function gameFacts(
  { startSfen, line, outcome }: GameRecord,
  language = settings.language.value,
) {
  const winner =
    outcome === "black-wins" ? "black" : outcome === "white-wins" ? "white" : undefined;
  return [
    handicapName(startSfen, language),
    t(language).moveCount(legalMovesOf(line).length),
    endingText(line.at(-1)?.ending ?? "", language),
    winner && t(language).wins(sideNames(startSfen, language)[winner]),
  ]
    .filter(Boolean)
    .join(" · ");
}
