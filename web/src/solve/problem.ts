// A mate problem, with the solver's answer and the user's attempt.
import { diagramOf, opponent, ownerOf, sideAt } from "#page/components/diagram.js";
import type { Language, Side } from "#page/components/types.js";
import { squareName } from "#page/components/words.js";
import type { BrinkmateResult, MateResult } from "yomikiri";
import { type Kind, Saved } from "../storage/saved.ts";
import { bilingual, t } from "../words.ts";
import { words } from "./words.ts";

export interface Problem {
  sfen: string;
  answer: MateResult | null;
  brinkmate: BrinkmateResult | null;
  attempt: string[];
  /** How the attempt stands after its last move. */
  state: "open" | "mated" | "escaped" | "undecided" | "repeated";
  isSolved: boolean;
}

export const solutionOf = (answer: MateResult) => answer.composerMoves ?? answer.moves;

export function verdictText(answer: MateResult | null, language?: Language) {
  if (!answer) return words(language).problem;
  if (answer.verdict !== "mate")
    return answer.verdict === "nomate" ? words(language).noMate : words(language).unknown;
  const isExact = answer.composerMoves ? answer.composerSettled : answer.shortest;
  return t(language).mateIn(solutionOf(answer).length, !isExact);
}

export function roleNames(sfen: string) {
  const attacker = sideAt(sfen, 0);
  return { [attacker]: words().attacker, [opponent(attacker)]: words().defender } as Record<
    Side,
    string
  >;
}

export const piecesText = (pieces: [string, number][], language?: Language) =>
  pieces
    .map(
      ([piece, count]) => t(language).pieces[piece.toUpperCase()] + (count > 1 ? ` ×${count}` : ""),
    )
    .join(", ");

/** Problems have no names, so a list tells them apart by the king's square and the attacker's hand. */
function outline(sfen: string, language: Language) {
  const { squares, hands, side } = diagramOf(sfen);
  const king = [...squares].find(
    ([, piece]) => piece.toUpperCase() === "K" && ownerOf(piece) !== side,
  );
  const held = [...hands].filter(([piece]) => ownerOf(piece) === side);
  return [
    king && `${t(language).pieces.K} ${squareName(king[0], language)}`,
    piecesText(held, language),
  ];
}

export const problemKind: Kind<Problem> = {
  name: "solve",
  label: ({ sfen, answer, isSolved }) => ({
    title: bilingual((language) => verdictText(answer, language)),
    detail: bilingual((language) =>
      [...outline(sfen, language), isSolved && words(language).solved].filter(Boolean).join(" · "),
    ),
    isDone: isSolved,
  }),
};

/** A position is one problem, however often it is opened. */
export const problemId = (sfen: string) =>
  sfen.split(" ").slice(0, 3).join("_").replaceAll("/", ".");

/** Returns its address. */
export async function openProblem(sfen: string) {
  const id = problemId(sfen);
  const known = await Saved.open(problemKind, id).catch(() => undefined);
  const start = sfen.replace(/ \d+$/, " 1");
  const fresh: Problem = {
    sfen: start,
    answer: null,
    brinkmate: null,
    attempt: [],
    state: "open",
    isSolved: false,
  };
  return (known ?? Saved.create(problemKind, fresh, id)).address;
}
