// A record that is being studied, with its review.
import type { Language, Side } from "#page/components/types.js";
import type { GameRecord, PartialReview } from "yomikiri";
import { legalMovesOf } from "../records/notation.ts";
import { gameFacts, playerNames } from "../records/players.ts";
import { type Kind, Saved } from "../storage/saved.ts";
import { bilingual } from "../words.ts";
import { words } from "./words.ts";

/** Milliseconds for a position. */
export const EFFORTS = { quick: 60, normal: 240, deep: 1000 };
export type Effort = keyof typeof EFFORTS;

export interface Review extends PartialReview {
  ms: number;
  wasStopped: boolean;
  /** What it adds to the comments of the start, and of each move of the main line. */
  notes: string[];
}

export interface Study {
  record: GameRecord;
  review: Review | null;
  /** A review that is to be made. It begins again if the page is left before its end. */
  wanted: Effort | null;
  /** The side that the user played, if that is known. */
  player: Side | null;
  /** The plies whose better move has been found in a drill. */
  drilled: number[];
}

export function titleOf(record: GameRecord, language?: Language) {
  if (!record.black && !record.white && record.line.length === 0) return words(language).position;
  const { black, white } = playerNames(record, language);
  return `▲${black} – △${white}`;
}

export const factsOf = (record: GameRecord, language?: Language) =>
  [record.headers?.棋戦, record.headers?.開始日時, gameFacts(record, language)]
    .filter(Boolean)
    .join(" · ");

export const studyKind: Kind<Study> = {
  name: "review",
  label: ({ record }) => ({
    title: bilingual((language) => titleOf(record, language)),
    detail: bilingual((language) => factsOf(record, language)),
  }),
};

export function newStudy(record: GameRecord, player: Side | null = null) {
  const wanted = legalMovesOf(record.line).length > 0 ? "normal" : null;
  return Saved.create(studyKind, { record, review: null, wanted, player, drilled: [] });
}

const commentsOf = ({ comment, line }: GameRecord) =>
  [comment, ...line.map((entry) => entry.comment)].map((text) => text ?? "");

/** The notes are kept apart from the record, whose comments the user may go on to change. */
export function notesIn(annotated: GameRecord, record: GameRecord) {
  const own = commentsOf(record);
  return commentsOf(annotated).map((comment, ply) => {
    const known = new Set(own[ply]?.split("\n"));
    return comment
      .split("\n")
      .filter((line) => !known.has(line))
      .join("\n");
  });
}

export function withNotes(record: GameRecord, notes: string[]): GameRecord {
  const [comment, ...comments] = commentsOf(record).map((own, ply) =>
    [own, notes[ply]].filter(Boolean).join("\n"),
  );
  return {
    ...record,
    comment,
    line: record.line.map((entry, index) => ({ ...entry, comment: comments[index] })),
  };
}
