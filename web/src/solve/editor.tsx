// Setting up a position by hand. The position is in the address.
import { diagramOf, ownedBy, sfenOf } from "#page/components/diagram.js";
import { drawPiece } from "#page/components/pieces.js";
import type { Diagram, Side } from "#page/components/types.js";
import { pieceName } from "#page/components/words.js";
import { useState } from "preact/hooks";
import { handicaps, positionText, rules } from "../engine.ts";
import { playFrom } from "../play/setup.tsx";
import { newStudy } from "../review/study.ts";
import { address, amend, go, route } from "../route.ts";
import { settings } from "../storage/settings.ts";
import { Workspace, boardStyle } from "../ui/board.tsx";
import { Button, Segments, Status, Switch, bound } from "../ui/controls.tsx";
import { Icon } from "../ui/icon.tsx";
import { causeOf, notify } from "../ui/notices.tsx";
import { t } from "../words.ts";
import { carry, emptyDefendersHand, fillDefendersHand, press, spare } from "./editing.ts";
import { openProblem } from "./problem.ts";
import { words } from "./words.ts";

const EMPTY = "9/9/9/9/9/9/9/9/9 b - 1";
const SFEN_FORM =
  /^((\+?[plnsgbrk]|\d){1,9}\/){8}(\+?[plnsgbrk]|\d){1,9} [bw] (-|(\d{0,2}[plnsgbr])+)( \d+)?$/i;
const KINDS = [..."KRBGSNLP"];

function faultIn(sfen: string) {
  try {
    rules.describe(positionText(sfen));
    return "";
  } catch (error) {
    return causeOf(error);
  }
}

function Palette({ tool, onChoose }: { tool: string; onChoose: (tool: string) => void }) {
  const look = { near: "black" as const, script: settings.script.value };
  const pieces = (["black", "white"] as const).flatMap((side) =>
    KINDS.map((kind) => ownedBy(kind, side)),
  );
  return (
    <div class="palette">
      {pieces.map((piece) => (
        <button
          key={piece}
          data-tool={piece}
          aria-label={pieceName(piece, settings.language.value)}
          aria-pressed={tool === piece}
          onClick={() => onChoose(piece)}
          ref={(button) => button?.replaceChildren(drawPiece(piece, look))}
        />
      ))}
    </div>
  );
}

/** It adds to the history, so that Back brings the position back. */
const startOver = (sfen: string, rest: string) => go(address("edit", "", { sfen, rest }));

function diagramInAddress() {
  const { sfen: asked = "", rest } = route.value.query;
  const sfen = SFEN_FORM.test(asked) ? asked : EMPTY;
  const fills = rest ? rest === "yes" : !asked;
  const diagramFor = (text: string, fill: boolean, change?: (diagram: Diagram) => void) => {
    const diagram = diagramOf(text);
    if (fill) emptyDefendersHand(diagram);
    change?.(diagram);
    if (fill) fillDefendersHand(diagram);
    return diagram;
  };
  const edit = (change: (diagram: Diagram) => void, fill = fills) => {
    const next = diagramFor(sfen, fills || fill, change);
    const lacking = KINDS.find(
      (kind) => spare(next, kind) < Math.min(spare(diagramOf(sfen), kind), 0),
    );
    if (lacking) return notify(words().noneLeft(t().pieces[lacking]));
    if (fills && !fill) emptyDefendersHand(next);
    amend({ sfen: sfenOf(next), rest: fill ? "yes" : "no" });
  };
  return { diagram: diagramFor(sfen, fills), fills, edit };
}

const OtherActions = ({ sfen, idle }: { sfen: string; idle: boolean }) => (
  <div class="actions">
    <Button icon="trash" onClick={() => startOver(EMPTY, "yes")}>
      {words().emptyBoard}
    </Button>
    <Button icon="again" onClick={() => startOver(handicaps[0].sfen, "no")}>
      {words().usualStart}
    </Button>
    <Button
      icon="review"
      idle={idle}
      onClick={() => go(newStudy({ startSfen: sfen, line: [] }).address)}
    >
      {t().analyse}
    </Button>
    <Button icon="play" idle={idle} onClick={() => playFrom(sfen)}>
      {t().playFromHere}
    </Button>
  </div>
);

export function Editor() {
  const { diagram, fills, edit } = diagramInAddress();
  const [tool, setTool] = useState("k");
  const sfen = sfenOf(diagram);
  const isEmpty = diagram.squares.size === 0;
  const fault = isEmpty ? "" : faultIn(sfen);
  const idle = isEmpty || fault !== "";
  const view = {
    diagram,
    near: "black" as const,
    editing: true,
    ...boardStyle(),
  };
  const turn = bound<Side>(diagram.side, (side) => edit((next) => (next.side = side)));
  const stage = (
    <shogi-board
      view={view}
      onpress={({ detail }) => edit((next) => press(next, detail, tool))}
      oncarry={({ detail }) => edit((next) => carry(next, detail))}
    />
  );
  return (
    <Workspace name="editor" stage={stage}>
      <Palette tool={tool} onChoose={setTool} />
      <div class="actions">
        <button data-tool="erase" aria-pressed={tool === "erase"} onClick={() => setTool("erase")}>
          <Icon name="eraser" />
          {words().erase}
        </button>
        <Button primary icon="solve" idle={idle} onClick={async () => go(await openProblem(sfen))}>
          {words().solve}
        </Button>
      </div>
      <section class="card">
        {fault ? (
          <Status tone="bad" text={`${words().impossible} ${fault}`} />
        ) : (
          <p class="faint">{words().editorHelp}</p>
        )}
        <Segments label={words().turn} setting={turn} names={t().sides} />
        <Switch label={words().fill} checked={fills} onChange={(fill) => edit(() => {}, fill)} />
        <OtherActions sfen={sfen} idle={idle} />
      </section>
    </Workspace>
  );
}
