import { OpenCard } from "../records/arrivals.tsx";
import { go } from "../route.ts";
import { Button } from "../ui/controls.tsx";
import { Library, useEntries } from "../ui/library.tsx";
import { t } from "../words.ts";
import { openProblem, problemId, problemKind } from "./problem.ts";
import { SAMPLES } from "./samples.ts";
import { words } from "./words.ts";

export function SolveHome() {
  const { title, help, placeholder, samples, problems, solved } = words();
  const entries = useEntries(problemKind.name);
  const done = new Set(entries.filter(({ isDone }) => isDone).map(({ id }) => id));
  const sampleIds = new Set(SAMPLES.map(({ sfen }) => problemId(sfen)));
  return (
    <main class="sheet">
      <OpenCard {...{ title, help, placeholder }} />
      <section class="card samples">
        <h2>{samples}</h2>
        {[...new Set(SAMPLES.map(({ plies }) => plies))].map((plies) => (
          <div class="row" role="group" aria-label={t().mateIn(plies)} key={plies}>
            <span>{t().mateIn(plies)}</span>
            {SAMPLES.filter((sample) => sample.plies === plies).map(({ sfen }, index) => {
              const isDone = done.has(problemId(sfen));
              return (
                <Button
                  key={sfen}
                  icon={isDone ? "check" : undefined}
                  label={isDone ? `${index + 1}: ${solved}` : undefined}
                  onClick={async () => go(await openProblem(sfen))}
                >
                  {!isDone && String(index + 1)}
                </Button>
              );
            })}
          </div>
        ))}
      </section>
      <Library
        kind={problemKind}
        title={problems}
        entries={entries.filter(({ id }) => !sampleIds.has(id))}
      />
    </main>
  );
}
