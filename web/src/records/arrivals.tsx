// Records and positions that come in: as files, as pasted text, or in a link.
import { useEffect, useState } from "preact/hooks";
import type { GameRecord } from "yomikiri";
import { handicapOf, positionText, rules } from "../engine.ts";
import { newStudy } from "../review/study.ts";
import { type Query, address, go, section } from "../route.ts";
import { openProblem } from "../solve/problem.ts";
import { Button, FileButton } from "../ui/controls.tsx";
import { Missing } from "../ui/library.tsx";
import { causeOf, complain, dismiss, notify } from "../ui/notices.tsx";
import { t } from "../words.ts";
import { checkSize, unpackGame } from "./links.ts";
import { legalMovesOf } from "./notation.ts";

const MOST_GAMES = 200;
const MOST_REMARKS = 20;

async function gamesIn(file: Blob, onWarning?: (text: string) => void) {
  checkSize(file.size);
  const games = rules.readGames(new Uint8Array(await file.arrayBuffer()), onWarning);
  if (games.length > MOST_GAMES) throw new Error(t().tooManyGames(MOST_GAMES));
  return games;
}

/** The moves after a diagram are its solution. Those of a game lead to the position. */
const problemIn = ({ startSfen, line }: GameRecord) =>
  handicapOf(startSfen)
    ? rules.describe(positionText(startSfen, legalMovesOf(line))).sfen
    : startSfen;

/** The good ones are opened even if others are bad. */
async function openAll(files: Blob[]) {
  const isProblem = section.peek() === "solve";
  const opened: string[] = [];
  const failures: { name: string; cause: string }[] = [];
  const warnings: string[] = [];
  dismiss();
  for (const file of files) {
    try {
      for (const game of await gamesIn(file, (text) => warnings.push(text))) {
        opened.push(isProblem ? await openProblem(problemIn(game)) : newStudy(game).address);
      }
    } catch (error) {
      failures.push({
        name: file instanceof File ? file.name : t().theText,
        cause: causeOf(error),
      });
    }
  }
  if (opened.length > 0)
    go(opened.length === 1 ? opened[0] : address(isProblem ? "solve" : "review"));
  const lines = (texts: string[]) => texts.slice(0, MOST_REMARKS).join("\n");
  if (failures.length > 0) {
    const causes = failures.map(({ name, cause }) =>
      failures.length > 1 ? `${name}: ${cause}` : cause,
    );
    complain(
      t().cannotOpen(failures.length > 1 ? t().files(failures.length) : failures[0].name),
      lines(causes),
    );
  } else if (warnings.length > 0) {
    complain(t().readWithWarnings, lines(warnings));
  } else if (opened.length > 1) {
    notify(t().gamesAdded(opened.length));
  }
}

export function watchDropsAndPastes() {
  const isInField = ({ target }: Event) =>
    target instanceof Element && target.closest("input, textarea");
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void openAll([...event.dataTransfer.files]);
  });
  document.addEventListener("paste", (event) => {
    const { clipboardData: data } = event;
    if (!data || isInField(event)) return;
    const text = data.getData("text/plain");
    if (data.files.length > 0 || text) void openAll(text ? [new Blob([text])] : [...data.files]);
  });
}

export function OpenCard({
  title,
  help,
  placeholder,
}: Record<"title" | "help" | "placeholder", string>) {
  const [text, setText] = useState("");
  return (
    <section class="card">
      <h1>{title}</h1>
      <p class="faint">{help}</p>
      <textarea
        rows={4}
        value={text}
        aria-label={placeholder}
        placeholder={placeholder}
        spellcheck={false}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <div class="actions">
        {text.trim() ? (
          <Button primary icon="check" onClick={() => openAll([new Blob([text])])}>
            {t().openText}
          </Button>
        ) : (
          <FileButton label={t().chooseFile} onFiles={openAll} />
        )}
        <Button icon="edit" onClick={() => go(address("edit"))}>
          {t().setUp}
        </Button>
      </div>
    </section>
  );
}

async function addressForLink({ game, position, problem, move }: Query) {
  if (problem) return openProblem(rules.describe(problem).sfen);
  const record = position
    ? { startSfen: rules.describe(position).sfen, line: [] }
    : (await gamesIn(await unpackGame(game ?? "")))[0];
  return address("review", newStudy(record).id, { move });
}

/** Saves what a link holds, and takes its place in the history. */
export function OpenLink({ query }: { query: Query }) {
  const [cause, setCause] = useState<unknown>();
  useEffect(() => {
    addressForLink(query).then((to) => go(to, "replace"), setCause);
  }, [query]);
  return cause ? <Missing title={t().cannotOpen(t().theLink)} cause={cause} /> : null;
}
