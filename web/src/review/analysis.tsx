// The engine's answer to the position on the board.
import { sideAt } from "#page/components/diagram.js";
import type { Arrow, Side } from "#page/components/types.js";
import { percent, scoreText } from "#page/components/words.js";
import { useEffect, useState } from "preact/hooks";
import type { SearchResult } from "yomikiri";
import { positionText, rules, useThinker } from "../engine.ts";
import { nameMoves } from "../records/notation.ts";
import { settings } from "../storage/settings.ts";
import { Marked, Switch } from "../ui/controls.tsx";
import { t } from "../words.ts";
import { scoreOf } from "./findings.ts";
import { words } from "./words.ts";

/** Long enough to settle, and short enough to spare a battery. */
const THINKING_MS = 8000;
const CANDIDATES = 3;
const MOVES_SHOWN = 12;

interface Answer {
  position: string;
  result?: SearchResult;
  isFinal: boolean;
}

export function useAnalysis(sfen: string, moves: string[], isOn: boolean) {
  const thinker = useThinker();
  const position = positionText(sfen, moves);
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    if (!isOn) return;
    if (rules.describe(position).outcome !== "ongoing")
      return setAnswer({ position, isFinal: true });
    return thinker.run(async (engine, signal) => {
      const onInfo = (result: SearchResult) => setAnswer({ position, result, isFinal: false });
      const options = { limits: { ms: THINKING_MS }, lines: CANDIDATES, onInfo, signal };
      setAnswer({ position, result: await engine.search(position, options), isFinal: true });
    });
  }, [thinker, position, isOn]);
  return isOn && answer?.position === position ? answer : undefined;
}

export const arrowsOf = ({ lines }: SearchResult, side: Side): Arrow[] =>
  lines.flatMap(({ moves: [move] }, rank) =>
    move ? { move, side, kind: rank === 0 ? "best" : "other" } : [],
  );

interface Props {
  sfen: string;
  moves: string[];
  answer?: Answer;
  isOn: boolean;
  onSwitch: (isOn: boolean) => void;
  onPlay: (moves: string[]) => void;
}

export function AnalysisCard({ sfen, moves, answer, isOn, onSwitch, onPlay }: Props) {
  const lines = answer?.result?.lines.filter((line) => line.moves.length > 0) ?? [];
  const verdict =
    answer?.result?.bestMove === "win"
      ? words().canDeclare
      : answer?.isFinal && lines.length === 0 && words().gameOver;
  const progress = lines[0] ? words().depth(lines[0].depth) : verdict ? "" : t().thinking;
  return (
    <section class="card analysis" data-on={isOn || undefined}>
      <div class="row spread">
        <Switch label={words().engine} checked={isOn} onChange={onSwitch} />
        <span class="faint" data-tone={isOn && !answer?.isFinal ? "busy" : undefined}>
          {isOn ? progress : words().tryHelp}
        </span>
      </div>
      {verdict && <p>{verdict}</p>}
      {isOn && !verdict && (
        <div class="lines">
          {lines.map((line, index) => {
            const score = scoreOf(line, sideAt(sfen, moves.length));
            return (
              <div class="line" key={index}>
                <div class="label">
                  <b>
                    <Marked text={scoreText(score, settings.language.value)} />
                  </b>
                  {!score.decided && (
                    <span>
                      <Marked text={`▲${percent(score.chance)}`} />
                    </span>
                  )}
                </div>
                <div class="chips">
                  {nameMoves(sfen, moves, line.moves.slice(0, MOVES_SHOWN)).map((text, at) => (
                    <button
                      class="chip"
                      key={at}
                      onClick={() => onPlay(line.moves.slice(0, at + 1))}
                    >
                      <Marked text={text} />
                    </button>
                  ))}
                </div>
              </div>
            );
          })}
        </div>
      )}
    </section>
  );
}
