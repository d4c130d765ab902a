// The first screen: the terms of a game, beside a board on which it can begin.
import { sideAt } from "#page/components/diagram.js";
import type { Side } from "#page/components/types.js";
import { handicaps, rules } from "../engine.ts";
import { handicapName, platesOf, sideNames } from "../records/players.ts";
import { address, amend, go, route } from "../route.ts";
import { setting, settings } from "../storage/settings.ts";
import { Board, Workspace } from "../ui/board.tsx";
import { Button, Segments, Select, bound } from "../ui/controls.tsx";
import { Icon } from "../ui/icon.tsx";
import { Library, useEntries } from "../ui/library.tsx";
import { TIME_CONTROLS } from "./clock.ts";
import { FULL_STRENGTH, type Terms, gameKind, namesOf, newGame } from "./game.ts";
import { controlName, words } from "./words.ts";

const LEVELS = Array.from({ length: FULL_STRENGTH + 1 }, (_, level) => String(level));
const BAND_STARTS = [0, 2, 6, 11, 16, FULL_STRENGTH];
const SIDE_CHOICES = ["black", "white", "random"] as const;
const openings = rules.openings();

const namesBy = <Item,>(items: Item[], pair: (item: Item) => [string, string]) =>
  Object.fromEntries(items.map(pair));

const openingNames = (): Record<string, string> => ({
  ...words().openings,
  ...namesBy(openings, (opening) => [opening.id, opening[settings.language.value]]),
  none: words().noBook,
});

const chosen = {
  level: setting("level", LEVELS, "3"),
  side: setting("side", SIDE_CHOICES),
  handicap: setting(
    "handicap",
    handicaps.map(({ name }) => name),
  ),
  opening: setting("opening", Object.keys(openingNames())),
  clock: setting("clock", Object.keys(TIME_CONTROLS)),
};

function LevelField() {
  const level = chosen.level.value;
  const band = words().bands[BAND_STARTS.findLastIndex((start) => start <= Number(level))];
  return (
    <div class="field">
      <div class="row spread">
        <label for="level">{words().level}</label>
        <b>
          {level} · {band}
        </b>
      </div>
      <input
        id="level"
        type="range"
        min={0}
        max={FULL_STRENGTH}
        value={level}
        aria-valuetext={`${level}, ${band}`}
        onInput={(event) => (chosen.level.value = event.currentTarget.value)}
      />
    </div>
  );
}

function TermsFields({ startSfen, isCustom }: { startSfen: string; isCustom: boolean }) {
  const handicapNames = namesBy(handicaps, ({ name, sfen }) => [
    name,
    handicapName(sfen) || words().even,
  ]);
  const clockNames = namesBy(Object.entries(TIME_CONTROLS), ([id, control]) => [
    id,
    controlName(control),
  ]);
  return (
    <>
      <LevelField />
      <Segments
        label={words().side}
        setting={sideChoice(isCustom ? startSfen : undefined)}
        names={{ ...sideNames(startSfen), random: words().random }}
      />
      <div class="fields">
        {!isCustom && (
          <Select label={words().handicap} setting={chosen.handicap} names={handicapNames} />
        )}
        <Select label={words().clock} setting={chosen.clock} names={clockNames} />
        {!isCustom && (
          <Select label={words().opening} setting={chosen.opening} names={openingNames()} />
        )}
      </div>
      {isCustom && (
        <p class="row spread faint">
          {words().fromPosition}
          <Button onClick={() => go(address("play"))}>{words().usualStart}</Button>
        </p>
      )}
    </>
  );
}

export const playFrom = (sfen: string) => go(address("play", "", { sfen }));

/** In a game from a position the user has the move, whichever side they usually take. */
function sideChoice(customSfen?: string): typeof chosen.side {
  if (!customSfen) return chosen.side;
  const asked = SIDE_CHOICES.find((side) => side === route.value.query.side);
  return bound(asked ?? sideAt(customSfen, 0), (side) => amend({ side }));
}

export function NewGame() {
  const custom = route.value.query.sfen;
  const startSfen = custom
    ? rules.describe(custom).sfen
    : handicaps.find(({ name }) => name === chosen.handicap.value)!.sfen;
  const side = sideChoice(custom && startSfen).value;
  const terms: Terms = {
    startSfen,
    human: side === "random" ? sideAt(startSfen, 0) : side,
    level: Number(chosen.level.value),
    opening: chosen.opening.value,
    timeControl: TIME_CONTROLS[chosen.clock.value],
  };
  const canMove = terms.human === sideAt(startSfen, 0);
  const tossed = (): Side => (side !== "random" ? side : Math.random() < 0.5 ? "black" : "white");
  const begin = (move?: string) =>
    go(newGame(move ? terms : { ...terms, human: tossed() }, move).address);
  const entries = useEntries(gameKind.name);
  const unfinished = entries[0]?.isDone === false && entries[0];

  const stage = (
    <>
      <Board
        sfen={startSfen}
        moves={[]}
        near={terms.human}
        plates={platesOf(namesOf(terms))}
        onMove={canMove && begin}
      />
      <div class="toolbar">
        <Button primary icon="play" onClick={() => begin()}>
          {words().start}
        </Button>
      </div>
    </>
  );
  return (
    <Workspace name="setup" stage={stage}>
      {unfinished && (
        <a class="button" href={address("play", unfinished.id)}>
          {words().resume}
          <Icon name="forward" />
        </a>
      )}
      <section class="card">
        <h1>{words().newGame}</h1>
        <TermsFields startSfen={startSfen} isCustom={Boolean(custom)} />
        {canMove && <p class="faint">{words().orMove}</p>}
      </section>
      <Library kind={gameKind} title={words().games} entries={entries} />
    </Workspace>
  );
}
