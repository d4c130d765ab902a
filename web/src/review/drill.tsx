// A side's mistakes, one by one, until the better move is found.
import { SIDES, SIDE_MARKS, opponent } from "#page/components/diagram.js";
import type { Arrow, Side } from "#page/components/types.js";
import { percent } from "#page/components/words.js";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Thinker, useThinker } from "../engine.ts";
import { legalMovesOf, nameMoves } from "../records/notation.ts";
import { platesOf, playerNames, sideNames } from "../records/players.ts";
import { address, amend, go, route } from "../route.ts";
import type { Saved } from "../storage/saved.ts";
import { Board, Workspace } from "../ui/board.tsx";
import { Button, Marked, Status, type Tone } from "../ui/controls.tsx";
import { Missing } from "../ui/library.tsx";
import { t } from "../words.ts";
import { type Mistake, type Ruling, judge, mistakesOf } from "./judging.ts";
import type { Review, Study } from "./study.ts";
import { words } from "./words.ts";

export function DrillButtons({ study: { record, review, wanted, player } }: { study: Study }) {
  if (!review || wanted) return null;
  const buttons = (player ? [player] : SIDES).flatMap((side) => {
    const count = mistakesOf(review, record.startSfen, side).length;
    const begin = () => go(address("review", route.value.id, { drill: side }));
    if (count === 0) return [];
    return (
      <Button key={side} icon="hint" onClick={begin}>
        <Marked
          text={
            SIDE_MARKS[side] +
            words().drill(player ? null : sideNames(record.startSfen)[side], count)
          }
        />
      </Button>
    );
  });
  return buttons.length > 0 ? <div class="actions">{buttons}</div> : null;
}

type Attempt = { move: string; ruling?: Ruling };
type Help = "hint" | "answer";

const isRight = (ruling?: Ruling) => ruling?.kind === "best" || ruling?.kind === "good";

function rulingText(ruling: Ruling, move: string, best: string) {
  switch (ruling.kind) {
    case "best":
      return words().drillBest(move);
    case "good":
      return words().drillGood(move, best);
    case "same":
      return words().drillSame;
    case "unknown":
      return words().drillUnknown;
    case "no mate":
      return words().drillNoMate(move);
    case "mated":
      return words().drillMated(move);
    case "worse":
      return words().drillWorse(move, percent(ruling.chance), percent(ruling.bestChance));
  }
}

function statusOf(
  mistake: Mistake,
  attempt: Attempt | undefined,
  name: (move: string) => string,
): { text: string; tone?: Tone } {
  if (!attempt)
    return { text: words().drillTask(name(mistake.move), t().judgements[mistake.judgement]) };
  const { move, ruling } = attempt;
  if (!ruling) return { text: t().thinking, tone: "busy" };
  return {
    text: rulingText(ruling, name(move), name(mistake.bestLine[0])),
    tone: isRight(ruling) ? "good" : "bad",
  };
}

function arrowsOf(mistake: Mistake, side: Side, attempt?: Attempt, help?: Help): Arrow[] {
  if (attempt) {
    const reply = attempt.ruling && "reply" in attempt.ruling && attempt.ruling.reply;
    return reply ? [{ move: reply, side: opponent(side), kind: "best" }] : [];
  }
  const played: Arrow = { move: mistake.move, side, kind: "played" };
  return help === "answer" ? [played, { move: mistake.bestLine[0], side, kind: "best" }] : [played];
}

function useAttempt(saved: Saved<Study>, thinker: Thinker, mistake: Mistake) {
  const [attempt, setAttempt] = useState<Attempt>();
  useEffect(() => {
    if (!attempt || attempt.ruling) return;
    const { move } = attempt;
    const { startSfen: sfen, line } = saved.value.record;
    const before = legalMovesOf(line).slice(0, mistake.ply - 1);
    return thinker.run(
      async (engine, signal) => {
        const ruling = await judge(engine, { sfen, before, mistake, move }, signal);
        setAttempt({ move, ruling });
        if (isRight(ruling))
          saved.update({ drilled: [...new Set([...saved.value.drilled, mistake.ply])] });
      },
      () => setAttempt(undefined),
    );
  }, [saved, thinker, mistake, attempt]);
  return [attempt, setAttempt] as const;
}

interface TaskProps {
  saved: Saved<Study>;
  thinker: Thinker;
  side: Side;
  mistakes: Mistake[];
  index: number;
}

const leave = (ply?: number) =>
  go(address("review", route.value.id, { move: ply ? String(ply) : undefined }));

type Progress = Pick<TaskProps, "mistakes" | "index">;

function NextButton({ mistakes, index, isOver }: Progress & { isOver: boolean }) {
  const isLast = index + 1 === mistakes.length;
  return (
    <Button
      icon="forward"
      primary={isOver}
      onClick={() => (isLast ? leave(mistakes[index].ply) : amend({ at: String(index + 2) }))}
    >
      {isLast ? words().finish : isOver ? words().next : words().skip}
    </Button>
  );
}

const Heading = ({ mistakes, index, drilled }: Progress & { drilled: number[] }) => (
  <div class="row spread">
    <h1>{words().drillTitle(index + 1, mistakes.length)}</h1>
    <span class="faint">
      {words().found(mistakes.filter(({ ply }) => drilled.includes(ply)).length, mistakes.length)}
    </span>
  </div>
);

function Task({ saved, thinker, side, mistakes, index }: TaskProps) {
  const { record, drilled } = saved.value;
  const [sfen, mistake] = [record.startSfen, mistakes[index]];
  const [attempt, setAttempt] = useAttempt(saved, thinker, mistake);
  const [help, setHelp] = useState<Help>();
  const before = legalMovesOf(record.line).slice(0, mistake.ply - 1);
  const name = (...moves: string[]) => nameMoves(sfen, before, moves).join(" ");
  const [best] = mistake.bestLine;

  const { text, tone } = statusOf(mistake, attempt, name);
  const arrows = arrowsOf(mistake, side, attempt, help);
  const isOver = isRight(attempt?.ruling) || help === "answer";

  const stage = (
    <>
      <Board
        {...{ sfen, arrows }}
        moves={attempt ? [...before, attempt.move] : before}
        near={side}
        plates={platesOf(playerNames(record))}
        hinted={!attempt && help ? best.slice(0, 2) : undefined}
        onMove={!attempt && ((move) => setAttempt({ move }))}
      />
      <div class="toolbar">
        <Button
          icon="undo"
          primary={tone === "bad"}
          idle={!attempt}
          onClick={() => setAttempt(undefined)}
        >
          {words().tryAgain}
        </Button>
        <Button
          icon="hint"
          idle={Boolean(attempt) || isOver}
          onClick={() => setHelp(help ? "answer" : "hint")}
        >
          {help ? words().showAnswer : t().hint}
        </Button>
        <NextButton {...{ mistakes, index, isOver }} />
      </div>
    </>
  );
  return (
    <Workspace name="drill" stage={stage}>
      <section class="card">
        <Heading {...{ mistakes, index, drilled }} />
        <Status text={text} tone={tone} />
        {isOver && (
          <p class="faint">
            <Marked text={words().drillAnswer(name(...mistake.bestLine.slice(0, 7)))} />
          </p>
        )}
      </section>
      <Button icon="review" onClick={() => leave(mistake.ply)}>
        {words().leaveDrill}
      </Button>
    </Workspace>
  );
}

export function Drill({
  saved,
  review,
  side,
}: {
  saved: Saved<Study>;
  review: Review;
  side: Side;
}) {
  const thinker = useThinker();
  const sfen = saved.value.record.startSfen;
  const mistakes = useMemo(() => mistakesOf(review, sfen, side), [review, sfen, side]);
  const asked = Number(route.value.query.at) - 1;
  const index = asked in mistakes ? asked : 0;
  if (mistakes.length === 0) return <Missing cause={words().noMistakes} />;
  return <Task key={`${side}${index}`} {...{ saved, thinker, side, mistakes, index }} />;
}
