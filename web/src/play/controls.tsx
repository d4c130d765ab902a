// What the player can do in a game, and what the game says to them.
import { endingText } from "#page/components/words.js";
import { useMemo, useState } from "preact/hooks";
import { positionText, rules } from "../engine.ts";
import { nameMoves } from "../records/notation.ts";
import { handicapName } from "../records/players.ts";
import { newStudy, studyKind } from "../review/study.ts";
import { address, go } from "../route.ts";
import { Saved } from "../storage/saved.ts";
import { settings } from "../storage/settings.ts";
import { usePosition } from "../ui/board.tsx";
import { Button, Dialog, Marked, Status, type Tone } from "../ui/controls.tsx";
import { t } from "../words.ts";
import {
  FULL_STRENGTH,
  type Game,
  movesOf,
  newGame,
  recordOf,
  resultText,
  sideToMove,
  takenBack,
  withEnding,
} from "./game.ts";
import type { useHint } from "./turns.ts";
import { controlName, words } from "./words.ts";

interface Props {
  saved: Saved<Game>;
  hint: ReturnType<typeof useHint>;
}

async function openReview(saved: Saved<Game>) {
  const { review, human } = saved.value;
  const known = review && (await Saved.open(studyKind, review).catch(() => undefined));
  const study = known || newStudy(recordOf(saved.value), human);
  if (!known) saved.update({ review: study.id });
  go(study.address);
}

/** A record lets only the side to move resign, so a move that has had no answer is withdrawn. */
function resigned(game: Game) {
  const turn = sideToMove(game) === game.human ? game : takenBack(game);
  return turn && withEnding(turn, "投了");
}

export function GameToolbar({ saved, hint, onReturn }: Props & { onReturn: (() => void) | false }) {
  const game = saved.value;
  const [isResigning, setResigning] = useState(false);
  const earlier = takenBack(game);
  const resign = () => {
    setResigning(false);
    if (!game.result) saved.update(resigned(game) ?? {});
  };
  if (onReturn) {
    return (
      <div class="toolbar">
        <Button primary icon="last" onClick={onReturn}>
          {t().backToGame}
        </Button>
      </div>
    );
  }
  return (
    <div class="toolbar">
      <Button icon="undo" idle={!earlier} onClick={() => saved.update(earlier!)}>
        {t().takeBack}
      </Button>
      {game.result ? (
        <>
          <Button primary icon="review" onClick={() => openReview(saved)}>
            {words().review}
          </Button>
          <Button icon="again" onClick={() => go(newGame(game).address)}>
            {words().rematch}
          </Button>
        </>
      ) : (
        <>
          <Button icon="hint" idle={sideToMove(game) !== game.human} onClick={hint.toggle}>
            {t().hint}
          </Button>
          <Button icon="flag" idle={!resigned(game)} onClick={() => setResigning(true)}>
            {words().resign}
          </Button>
        </>
      )}
      {isResigning && (
        <Dialog title={words().resignQuestion} onClose={() => setResigning(false)}>
          <div class="actions">
            <Button onClick={() => setResigning(false)}>{t().cancel}</Button>
            <Button primary icon="flag" onClick={resign}>
              {words().resign}
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

function statusOf(
  game: Game,
  hint: Props["hint"],
  inCheck: boolean,
): { text: string; tone?: Tone } {
  const { result, human, startSfen } = game;
  const moves = movesOf(game);
  if (result) {
    const isPerpetual = result.ending.startsWith("反則");
    const how = isPerpetual
      ? words().perpetualCheck
      : endingText(result.ending, settings.language.value);
    const tone = !result.winner ? undefined : result.winner === human ? "good" : "bad";
    return { text: `${resultText(game)} · ${how}`, tone };
  }
  if (hint.move) return { text: words().suggests(nameMoves(startSfen, moves, [hint.move])[0]) };
  if (sideToMove(game) !== human || hint.isAsked) return { text: t().thinking, tone: "busy" };
  const reply = nameMoves(startSfen, moves.slice(0, -1), moves.slice(-1));
  return { text: [...reply, inCheck ? words().inCheck : words().yourMove].join(" · ") };
}

/** "Fourth File Rook · Mino", for each side that has a name yet. */
function useStyles(game: Game) {
  const text = positionText(game.startSfen, movesOf(game));
  const names = useMemo(() => rules.nameOpening(text), [text]);
  const language = settings.language.value;
  return [
    ["▲", names.blackStrategy, names.blackCastle] as const,
    ["△", names.whiteStrategy, names.whiteCastle] as const,
  ].flatMap(([mark, ...parts]) => {
    const known = parts.flatMap((name) => name?.[language] ?? []);
    return known.length > 0 ? mark + known.join(" · ") : [];
  });
}

export function GameCard({
  saved,
  hint,
  retry,
  onHurry,
}: Props & { retry: (() => void) | false; onHurry: () => void }) {
  const game = saved.value;
  const { inCheck, canDeclare } = usePosition(game.startSfen, movesOf(game))!;
  const isMyTurn = sideToMove(game) === game.human;
  const styles = useStyles(game);
  return (
    <section class="card">
      <div class="row spread headline">
        <Status
          {...(retry ? { text: words().noAnswer, tone: "bad" } : statusOf(game, hint, inCheck))}
        />
        {retry && <Button onClick={retry}>{words().retry}</Button>}
        {!game.result && !isMyTurn && !retry && game.level === FULL_STRENGTH && (
          <Button onClick={onHurry}>{words().moveNow}</Button>
        )}
      </div>
      {!game.result && isMyTurn && canDeclare && (
        <div class="row spread">
          {words().mayDeclare}
          <Button primary onClick={() => saved.update(withEnding(game, "入玉勝ち"))}>
            {words().declare}
          </Button>
        </div>
      )}
      <div class="row spread">
        <div class="faint">
          <p>
            {[handicapName(game.startSfen), controlName(game.timeControl)]
              .filter(Boolean)
              .join(" · ")}
          </p>
          {styles.map((style) => (
            <p key={style}>
              <Marked text={style} />
            </p>
          ))}
        </div>
        <Button icon="plus" onClick={() => go(address("play"))}>
          {words().newGame}
        </Button>
      </div>
    </section>
  );
}
