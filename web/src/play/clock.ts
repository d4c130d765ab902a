// A clock follows from the times of the moves, so a take-back also gives the time back.

export interface TimeControl {
  minutes: number;
  /** In seconds, as is the increment. */
  byoyomi: number;
  increment: number;
}

export const TIME_CONTROLS: Record<string, TimeControl | null> = {
  none: null,
  "3m": { minutes: 3, byoyomi: 0, increment: 0 },
  "10m": { minutes: 10, byoyomi: 0, increment: 0 },
  "10s": { minutes: 0, byoyomi: 10, increment: 0 },
  "30s": { minutes: 0, byoyomi: 30, increment: 0 },
  "5m+5s": { minutes: 5, byoyomi: 0, increment: 5 },
  "10m30s": { minutes: 10, byoyomi: 30, increment: 0 },
  "15m60s": { minutes: 15, byoyomi: 60, increment: 0 },
  "30m60s": { minutes: 30, byoyomi: 60, increment: 0 },
};

/** What is left of the main time after a player's moves. */
export const mainTimeLeft = ({ minutes, increment }: TimeControl, times: number[]) =>
  times.reduce((left, ms) => Math.max(left - ms, 0) + 1000 * increment, 60_000 * minutes);

/** The face of a clock, `elapsed` into a turn that began with `main`. */
export function reading({ byoyomi }: TimeControl, main: number, elapsed: number) {
  const left = main + 1000 * byoyomi - elapsed;
  const shown = Math.max(main > elapsed ? main - elapsed : left, 0);
  return {
    seconds: Math.ceil(shown / 1000),
    urgent: elapsed > 0 && left < 10_000,
    hasFallen: left <= 0,
  };
}
