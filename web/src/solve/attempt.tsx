// Solving it yourself, against the best defence.
import { sideAt } from "#page/components/diagram.js";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Thinker, positionText, rules, useThinker } from "../engine.ts";
import { nameMoves } from "../records/notation.ts";
import { platesOf } from "../records/players.ts";
import { go } from "../route.ts";
import type { Saved } from "../storage/saved.ts";
import { Board, Workspace } from "../ui/board.tsx";
import { Button, Marked, Status, type Tone } from "../ui/controls.tsx";
import { t } from "../words.ts";
import { type Problem, openProblem, roleNames, solutionOf, verdictText } from "./problem.ts";
import { SAMPLES } from "./samples.ts";
import { words } from "./words.ts";

const THINKING_MS = 4000;
const LEAST_REPLY_MS = 350;

/** Something said of one state of the attempt. A hint without a move is still being looked for. */
type Remark = { attempt: string[] } & (
  { kind: "hint"; move?: string; isWhole?: boolean } | { kind: "text"; text: string }
);

function useDefender(saved: Saved<Problem>, thinker: Thinker) {
  const { sfen, attempt, state } = saved.value;
  useEffect(() => {
    if (state !== "open" || attempt.length % 2 === 0) return;
    const position = positionText(sfen, attempt);
    if (rules.describe(position).endReason === "perpetual-check")
      return saved.update({ state: "repeated" });
    return thinker.run(async (engine, signal) => {
      const pause = new Promise((resolve) => setTimeout(resolve, LEAST_REPLY_MS));
      const { verdict, moves } = await engine.defendMate(position, { ms: THINKING_MS, signal });
      await pause;
      if (signal.aborted || saved.value.attempt !== attempt) return;
      if (verdict === "mate" && moves.length === 0)
        return saved.update({ state: "mated", isSolved: true });
      const longer = [...attempt, ...moves.slice(0, 1)];
      const isRepeated = rules.describe(positionText(sfen, longer)).endReason === "perpetual-check";
      const states = { mate: "open", nomate: "escaped", timeout: "undecided" } as const;
      saved.update({ attempt: longer, state: isRepeated ? "repeated" : states[verdict] });
    });
  }, [saved, thinker, sfen, attempt, state]);
}

function useRemark({ sfen, attempt }: Problem, thinker: Thinker) {
  const [last, setRemark] = useState<Remark>();
  const remark = last?.attempt === attempt ? last : undefined;
  const isLooking = remark?.kind === "hint" && !remark.move;
  useEffect(() => {
    if (!isLooking) return;
    return thinker.run(async (engine, signal) => {
      const [move] = (
        await engine.solveMate(positionText(sfen, attempt), { ms: THINKING_MS, signal })
      ).moves;
      setRemark(
        move ? { attempt, kind: "hint", move } : { attempt, kind: "text", text: words().noHint },
      );
    });
  }, [thinker, sfen, attempt, isLooking]);
  return [remark, setRemark] as const;
}

function statusOf(
  { attempt, state, answer }: Problem,
  names: string[],
  remark?: Remark,
): { text: string; tone?: Tone } {
  const [reply, plies] = [names.at(-1) ?? "", attempt.length];
  const best = answer?.composerSettled ? solutionOf(answer).length : plies;
  if (remark?.kind === "text") return { text: remark.text, tone: "bad" };
  if (state === "mated")
    return {
      text: best < plies ? words().matedSlowly(plies, best) : words().mated(plies),
      tone: "good",
    };
  if (state === "escaped") return { text: words().escaped(reply), tone: "bad" };
  if (state === "repeated") return { text: words().repeated, tone: "bad" };
  if (state === "undecided") return { text: words().undecided(reply) };
  if (plies % 2 === 1 || (remark && !remark.move)) return { text: t().thinking, tone: "busy" };
  return { text: plies > 0 ? words().goOn(reply) : words().task };
}

const keep = (saved: Saved<Problem>, attempt: string[]) => saved.update({ attempt, state: "open" });

function Toolbar({ saved, onHint }: { saved: Saved<Problem>; onHint: (() => void) | false }) {
  const { sfen, attempt, state } = saved.value;
  const next = SAMPLES.find((_, index) => SAMPLES[index - 1]?.sfen === sfen);
  return (
    <div class="toolbar">
      <Button
        icon="undo"
        primary={state === "escaped"}
        idle={attempt.length === 0}
        onClick={() => keep(saved, attempt.slice(0, attempt.length % 2 ? -1 : -2))}
      >
        {t().takeBack}
      </Button>
      {next && state === "mated" ? (
        <Button primary icon="forward" onClick={async () => go(await openProblem(next.sfen))}>
          {words().nextProblem}
        </Button>
      ) : (
        <Button icon="hint" idle={!onHint} onClick={onHint || (() => {})}>
          {t().hint}
        </Button>
      )}
      <Button icon="again" idle={attempt.length === 0} onClick={() => keep(saved, [])}>
        {words().restart}
      </Button>
    </div>
  );
}

export function Attempt({ saved, tools }: { saved: Saved<Problem>; tools: ComponentChildren }) {
  const problem = saved.value;
  const { sfen, attempt, state } = problem;
  const thinker = useThinker("built-in");
  useDefender(saved, thinker);
  const [remark, setRemark] = useRemark(problem, thinker);
  const hint = remark?.kind === "hint" ? remark : undefined;
  const [side, names] = [sideAt(sfen, 0), nameMoves(sfen, [], attempt)];
  const isMyTurn = attempt.length % 2 === 0 && (state === "open" || state === "undecided");

  const askForHint = () =>
    setRemark({ attempt, kind: "hint", move: hint?.move, isWhole: Boolean(hint?.move) });
  const play = (move: string) => {
    if (rules.describe(positionText(sfen, [...attempt, move])).inCheck)
      return keep(saved, [...attempt, move]);
    setRemark({
      attempt,
      kind: "text",
      text: words().notCheck(nameMoves(sfen, attempt, [move])[0]),
    });
  };
  const stage = (
    <>
      <Board
        {...{ sfen, near: side, moves: attempt, plates: platesOf(roleNames(sfen)) }}
        hinted={hint?.move?.slice(0, 2)}
        arrows={hint?.move && hint.isWhole ? [{ move: hint.move, side, kind: "best" }] : []}
        onMove={isMyTurn && play}
      />
      <Toolbar saved={saved} onHint={isMyTurn && askForHint} />
    </>
  );
  return (
    <Workspace name="attempt" stage={stage} banner={state === "mated" && t().decided.tsume}>
      <section class="card">
        <h1>{verdictText(problem.answer)}</h1>
        <Status {...statusOf(problem, names, remark)} />
        <p class="faint">{names.length > 0 && <Marked text={names.join(" ")} />}</p>
      </section>
      {tools}
    </Workspace>
  );
}
