import { rules } from "../engine.ts";
import { OpenCard } from "../records/arrivals.tsx";
import { go } from "../route.ts";
import { Button } from "../ui/controls.tsx";
import { Library, useEntries } from "../ui/library.tsx";
import sampleGame from "./sample.ki2u?raw";
import { newStudy, studyKind } from "./study.ts";
import { words } from "./words.ts";

export function ReviewHome() {
  const { title, help, placeholder, reviews, sample } = words();
  const entries = useEntries(studyKind.name);
  return (
    <main class="sheet">
      <OpenCard {...{ title, help, placeholder }} />
      <Library kind={studyKind} title={reviews} entries={entries} />
      {entries.length === 0 && (
        <Button icon="review" onClick={() => go(newStudy(rules.readGames(sampleGame)[0]).address)}>
          {sample}
        </Button>
      )}
    </main>
  );
}
