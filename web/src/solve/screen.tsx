import { useEffect, useState } from "preact/hooks";
import { positionText, useThinker } from "../engine.ts";
import { linkTo } from "../records/links.ts";
import { newStudy } from "../review/study.ts";
import { address, amend, go, route } from "../route.ts";
import type { Saved } from "../storage/saved.ts";
import { Button, Dialog } from "../ui/controls.tsx";
import { CopyField } from "../ui/copy-field.tsx";
import { t } from "../words.ts";
import { Answer, BRINKMATE_PLIES, type Job, type Solver } from "./answer.tsx";
import { Attempt } from "./attempt.tsx";
import type { Problem } from "./problem.ts";
import { words } from "./words.ts";

const MILLISECONDS: Record<Job, number> = { first: 5000, longer: 60_000, brinkmate: 15_000 };

/** It begins by itself, so that even an attempt knows how long the mate is. */
function useSolver(saved: Saved<Problem>): Solver {
  const thinker = useThinker("built-in");
  const [job, setJob] = useState<Job | null>(saved.value.answer ? null : "first");
  useEffect(() => {
    if (!job) return thinker.close();
    return thinker.run(
      async (engine, signal) => {
        const [position, ms] = [positionText(saved.value.sfen), MILLISECONDS[job]];
        if (job === "brinkmate") {
          saved.update({
            brinkmate: await engine.solveBrinkmate(position, BRINKMATE_PLIES, { ms, signal }),
          });
        } else {
          const answer = await engine.solveMate(position, { ms, composer: true, signal });
          // A longer look that was stopped early may know less than the first.
          if (answer.nodes >= (saved.value.answer?.nodes ?? 0) || answer.sound !== null)
            saved.update({ answer });
        }
        setJob(null);
      },
      () => setJob(null),
    );
  }, [saved, thinker, job]);
  return { job, start: setJob, stop: () => thinker.stop() };
}

function Tools({ sfen, showsAnswer }: { sfen: string; showsAnswer: boolean }) {
  const [isSharing, setSharing] = useState(false);
  return (
    <div class="actions">
      <Button
        icon={showsAnswer ? "solve" : "check"}
        onClick={() => amend({ move: showsAnswer ? undefined : "0" })}
      >
        {showsAnswer ? words().tryYourself : words().showAnswer}
      </Button>
      <Button icon="edit" onClick={() => go(address("edit", "", { sfen }))}>
        {t().editPosition}
      </Button>
      <Button icon="review" onClick={() => go(newStudy({ startSfen: sfen, line: [] }).address)}>
        {t().analyse}
      </Button>
      <Button icon="link" onClick={() => setSharing(true)}>
        {t().share}
      </Button>
      {isSharing && (
        <Dialog title={t().share} onClose={() => setSharing(false)}>
          <CopyField label={words().link} text={linkTo({ problem: sfen })} />
          <CopyField label="SFEN" text={sfen} />
        </Dialog>
      )}
    </div>
  );
}

export function SolveScreen({ saved }: { saved: Saved<Problem> }) {
  const solver = useSolver(saved);
  const showsAnswer = route.value.query.move !== undefined;
  const tools = <Tools sfen={saved.value.sfen} showsAnswer={showsAnswer} />;
  return showsAnswer ? (
    <Answer problem={saved.value} {...{ solver, tools }} />
  ) : (
    <Attempt {...{ saved, tools }} />
  );
}
