import { SIDES, opponent } from "#page/components/diagram.js";
import { lineThrough, movesTo, stepFrom } from "#page/components/tree.js";
import type { Plate, Side, Step, TreeNode } from "#page/components/types.js";
import { clockText } from "#page/components/words.js";
import { type ReadonlySignal, computed } from "@preact/signals";
import type { ComponentProps } from "preact";
import { useMemo } from "preact/hooks";
import { useThinker } from "../engine.ts";
import { namedTree, notation } from "../records/notation.ts";
import { platesOf } from "../records/players.ts";
import { amend, route } from "../route.ts";
import type { Saved } from "../storage/saved.ts";
import { Board, Moves, Steps, Workspace } from "../ui/board.tsx";
import { reading } from "./clock.ts";
import { GameCard, GameToolbar } from "./controls.tsx";
import {
  FULL_STRENGTH,
  type Game,
  namesOf,
  recordOf,
  resultText,
  sideToMove,
  timeLeft,
  withMove,
} from "./game.ts";
import { useHint, useOpponent, useTurnTime } from "./turns.ts";

function platesAt(game: Game, elapsed: number): Record<Side, Plate> {
  const plates = platesOf(namesOf(game));
  const control = game.timeControl;
  for (const side of control ? SIDES : []) {
    const hasFallen = game.result?.ending === "切れ負け";
    const spent = side !== sideToMove(game) ? 0 : hasFallen ? Infinity : elapsed;
    const { seconds, urgent } = reading(control!, timeLeft(game, control!, side), spent);
    Object.assign(plates[side], { clock: clockText(1000 * seconds), urgent });
  }
  return plates;
}

type TimedProps = ComponentProps<typeof Board> & { game: Game; elapsed: ReadonlySignal<number> };

/** Only this is drawn again as the clock runs, and only when a face changes. */
function TimedBoard({ game, elapsed, ...board }: TimedProps) {
  const faces = useMemo(
    () =>
      computed(() =>
        Object.values(platesAt(game, elapsed.value))
          .map(({ clock }) => clock)
          .join(),
      ),
    [game, elapsed],
  );
  void faces.value;
  return <Board {...board} plates={platesAt(game, elapsed.peek())} />;
}

export function PlayScreen({ saved }: { saved: Saved<Game> }) {
  const game = saved.value;
  // The weak levels were measured with the built-in network.
  const thinker = useThinker(game.level < FULL_STRENGTH ? "built-in" : "stored");
  const elapsed = useTurnTime(saved);
  const retry = useOpponent(saved, thinker);
  const hint = useHint(game, thinker);

  const style = notation();
  const line = useMemo(() => lineThrough(namedTree(recordOf(game), style)), [game, style]);
  const last = line[line.length - 1];
  const { query } = route.value;
  const node = line[parseInt(query.move ?? "")] ?? last;
  const near = query.flip ? opponent(game.human) : game.human;
  const look = (at: TreeNode) => amend({ move: at === last ? undefined : String(at.ply) });
  const step = (kind: Step) =>
    kind === "flip" ? amend({ flip: query.flip ? undefined : "1" }) : look(stepFrom(node, kind));

  const isMyTurn = !game.result && sideToMove(game) === game.human;
  const move = (usi: string) => saved.update(withMove(game, usi, elapsed.peek()));
  const stage = (
    <>
      <TimedBoard
        {...{ game, elapsed, near }}
        sfen={game.startSfen}
        moves={movesTo(node)}
        arrows={
          hint.move && node === last ? [{ move: hint.move, side: game.human, kind: "best" }] : []
        }
        onMove={isMyTurn && node === last && move}
      />
      <GameToolbar saved={saved} hint={hint} onReturn={node !== last && (() => look(last))} />
    </>
  );
  return (
    <Workspace name="game" stage={stage} banner={game.result !== null && resultText(game)}>
      <GameCard saved={saved} hint={hint} retry={retry} onHurry={() => thinker.stop()} />
      <Moves sfen={game.startSfen} node={node} onPick={look} />
      <Steps atStart={!node.parent} atEnd={node === last} onStep={step} />
    </Workspace>
  );
}
