// The review of a whole game: running it, and the card with its graph.
import { movesBefore } from "#page/components/diagram.js";
import type { Findings } from "#page/components/types.js";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { PartialReview } from "yomikiri";
import { useThinker } from "../engine.ts";
import { legalMovesOf, notation } from "../records/notation.ts";
import type { Saved } from "../storage/saved.ts";
import { settings } from "../storage/settings.ts";
import { Button } from "../ui/controls.tsx";
import { t } from "../words.ts";
import { NO_FINDINGS, findingsOf } from "./findings.ts";
import { EFFORTS, type Effort, type Review, type Study, notesIn } from "./study.ts";
import { words } from "./words.ts";

/** Only a review that came to its end has notes. */
function kept(found: PartialReview, ms: number, notes?: string[]): Review {
  const { positions, moves, black, white, names, network, chanceScale } = found;
  const facts = { positions, moves, black, white, names, network, chanceScale };
  return { ...facts, ms, wasStopped: !notes, notes: notes ?? [] };
}

export function useReview(saved: Saved<Study>) {
  const { record, review, wanted } = saved.value;
  const thinker = useThinker();
  const [soFar, setSoFar] = useState<PartialReview & { done: number }>();

  useEffect(() => {
    setSoFar(undefined);
    if (!wanted) return thinker.close();
    const [{ record }, ms] = [saved.value, EFFORTS[wanted]];
    return thinker.run(
      async (engine, signal) => {
        const found = await engine.review(record, { limits: { ms }, signal, onProgress: setSoFar });
        saved.update({ wanted: null, review: kept(found, ms, notesIn(found.annotated, record)) });
      },
      () => saved.update({ wanted: null }),
    );
  }, [saved, thinker, wanted]);

  const shown = wanted ? soFar : review;
  const style = notation();
  const findings = useMemo(
    () =>
      shown ? findingsOf(shown, record.startSfen, legalMovesOf(record.line), style) : NO_FINDINGS,
    [shown, record, style],
  );
  // A whole review is not given up for the beginning of a deeper one.
  const stop = () => {
    const isGain = wanted && soFar && review?.wasStopped !== false;
    saved.update({ wanted: null, review: isGain ? kept(soFar, EFFORTS[wanted]) : review });
  };
  return { findings, done: soFar?.done ?? 0, stop };
}

interface GraphProps extends ReturnType<typeof useReview> {
  saved: Saved<Study>;
  findings: Findings;
  ply: number;
  onSeek: (ply: number) => void;
}

export function GraphCard({ saved, findings, done, stop, ply, onSeek }: GraphProps) {
  const { record, review, wanted } = saved.value;
  const plies = legalMovesOf(record.line).length;
  if (plies === 0) return null;
  const view = {
    findings,
    plies,
    ply,
    movesBefore: movesBefore(record.startSfen),
    language: settings.language.value,
  };
  const state = wanted ? "running" : !review ? "none" : review.wasStopped ? "stopped" : "done";
  const note = !review
    ? words().notReviewed
    : review.wasStopped
      ? words().stopped
      : words().method(review.network, review.ms);
  return (
    <section class="card" data-review={state}>
      <chance-graph view={view} onseek={({ detail }) => onSeek(detail)} />
      {wanted ? (
        <div class="joined">
          <label class="progress faint">
            {words().reviewing}
            <progress value={done} />
          </label>
          <Button icon="stop" onClick={stop}>
            {t().stop}
          </Button>
        </div>
      ) : (
        <details open={state !== "done"}>
          <summary class="faint">{words().reviewAgain}</summary>
          <p class="faint">{note}</p>
          <div class="actions">
            {(Object.keys(EFFORTS) as Effort[]).map((effort) => (
              <Button key={effort} onClick={() => saved.update({ wanted: effort })}>
                {words().efforts[effort]}{" "}
                <small>{words().seconds(Math.ceil((plies * EFFORTS[effort]) / 1000))}</small>
              </Button>
            ))}
          </div>
        </details>
      )}
    </section>
  );
}
