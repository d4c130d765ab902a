// Moves in words, which all come from the engine.
import { SIDE_MARKS, sideAt } from "#page/components/diagram.js";
import { treeOf } from "#page/components/tree.js";
import type { Entry, Language } from "#page/components/types.js";
import type { GameRecord, RecordMove } from "yomikiri";
import { positionText, rules } from "../engine.ts";
import { settings } from "../storage/settings.ts";

export function notation(): Language {
  const chosen = settings.notation.value;
  return chosen === "auto" ? settings.language.value : chosen;
}

/** The names of `line`, which follows the moves `before` from `sfen`. */
export const nameMoves = (sfen: string, before: string[], line: string[], style = notation()) =>
  rules
    .line(positionText(sfen, before), line)
    .map(({ ja, en }, index) =>
      style === "ja" ? ja : SIDE_MARKS[sideAt(sfen, before.length + index)] + en,
    );

/** Only a record can hold a move that breaks the rules, so one is written to get its name. */
function nameFoul(sfen: string, before: string[], move: string, style: Language) {
  const startSfen = rules.describe(positionText(sfen, before)).sfen;
  const written = rules.writeGame({ startSfen, line: [{ move, isFoul: true }] }, "ki2u");
  const japanese = /^[▲△]\S+/m.exec(new TextDecoder().decode(written))?.[0];
  return (style === "ja" && japanese) || SIDE_MARKS[sideAt(startSfen, 0)] + move;
}

export const legalMovesOf = (line: RecordMove[]) =>
  line.flatMap(({ move, isFoul }) => (move && !isFoul ? move : []));

function namedLine(sfen: string, before: string[], line: RecordMove[], style: Language): Entry[] {
  const legal = legalMovesOf(line);
  const names = nameMoves(sfen, before, legal, style);
  return line.map(({ variations, ms, ...entry }, index) => {
    const played = () => [...before, ...legal.slice(0, index)];
    return {
      ...entry,
      milliseconds: ms,
      text: entry.isFoul ? nameFoul(sfen, played(), entry.move!, style) : names[index],
      variations: variations?.map((variation) => namedLine(sfen, played(), variation, style)),
    };
  });
}

export const namedTree = ({ startSfen, line, comment }: GameRecord, style: Language) =>
  treeOf(namedLine(startSfen, [], line, style), comment);
