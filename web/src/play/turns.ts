// What goes on during a turn: the time, the engine's thinking, and a hint.
import { signal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Limits } from "yomikiri";
import { type Thinker, positionText } from "../engine.ts";
import type { Saved } from "../storage/saved.ts";
import { stored } from "../storage/settings.ts";
import { reading } from "./clock.ts";
import { type Game, movesOf, sideToMove, timeLeft, withEnding, withMove } from "./game.ts";

const TICK_MS = 100;
const HINT_MS = 800;
/** A reply that came at once could be missed. */
const LEAST_REPLY_MS = 400;
const MOST_REPLY_MS = { withClock: 5000, without: 2000 };

/** The time spent on this turn. It stands still while the game is not on the screen. */
export function useTurnTime(saved: Saved<Game>) {
  const game = saved.value;
  const turn = `${game.started}/${game.moves.length}`;
  const elapsed = useMemo(() => {
    const [keptTurn, ms] = (stored("sessionStorage", "turn") ?? "").split(" ");
    return signal(keptTurn === turn ? Number(ms) : 0);
  }, [turn]);

  useEffect(() => {
    if (game.result) return void stored("sessionStorage", "turn", "");
    let last = performance.now();
    const timer = setInterval(() => {
      const now = performance.now();
      // A longer gap means that the device slept.
      if (!document.hidden) elapsed.value += Math.min(now - last, 1000);
      last = now;
      stored("sessionStorage", "turn", `${turn} ${elapsed.peek()}`);
      const control = game.timeControl;
      if (!control || sideToMove(game) !== game.human || saved.value !== game) return;
      const { hasFallen } = reading(control, timeLeft(game, control, game.human), elapsed.peek());
      if (hasFallen) saved.update(withEnding(game, "切れ負け"));
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [saved, game, turn, elapsed]);
  return elapsed;
}

function limitsOf(game: Game): Limits {
  const control = game.timeControl;
  if (!control) return { ms: MOST_REPLY_MS.without };
  const clock = {
    blackMs: timeLeft(game, control, "black"),
    whiteMs: timeLeft(game, control, "white"),
    blackIncrementMs: 1000 * control.increment,
    whiteIncrementMs: 1000 * control.increment,
    byoyomiMs: 1000 * control.byoyomi,
  };
  return { clock, ms: MOST_REPLY_MS.withClock };
}

/** Makes the engine's moves. If it fails, this returns what asks it again. */
export function useOpponent(saved: Saved<Game>, thinker: Thinker) {
  const game = saved.value;
  const [failedAt, setFailedAt] = useState<Game>();
  const hasFailed = failedAt === game;
  useEffect(() => {
    if (game.result || sideToMove(game) === game.human || hasFailed) return;
    return thinker.run(
      async (engine, signal) => {
        const pause = new Promise((resolve) => setTimeout(resolve, LEAST_REPLY_MS));
        const options = {
          limits: limitsOf(game),
          skill: game.level,
          opening: game.opening,
          signal,
        };
        const { bestMove, ms } = await engine.search(
          positionText(game.startSfen, movesOf(game)),
          options,
        );
        await pause;
        if (signal.aborted || saved.value !== game) return;
        if (bestMove === "resign") saved.update(withEnding(game, "投了"));
        else if (bestMove === "win") saved.update(withEnding(game, "入玉勝ち"));
        else saved.update(withMove(game, bestMove, Math.max(ms, LEAST_REPLY_MS)));
      },
      () => setFailedAt(game),
    );
  }, [saved, thinker, game, hasFailed]);
  return hasFailed && (() => setFailedAt(undefined));
}

/** The best move at full strength, for this turn alone. */
export function useHint(game: Game, thinker: Thinker) {
  const [hint, setHint] = useState<{ game: Game; move?: string }>();
  const isAsked = hint?.game === game;
  useEffect(() => {
    if (!isAsked) return;
    return thinker.run(
      async (engine, signal) => {
        const options = { limits: { ms: HINT_MS }, signal };
        const { bestMove } = await engine.search(
          positionText(game.startSfen, movesOf(game)),
          options,
        );
        setHint(bestMove === "resign" || bestMove === "win" ? undefined : { game, move: bestMove });
      },
      () => setHint(undefined),
    );
  }, [game, thinker, isAsked]);
  return {
    isAsked,
    move: isAsked ? hint.move : undefined,
    toggle: () => setHint(isAsked ? undefined : { game }),
  };
}
