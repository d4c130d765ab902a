import { diagramOf, movesBefore } from "#page/components/diagram.js";
import type { BoardView, Findings, Step, TreeNode } from "#page/components/types.js";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { positionText, rules } from "../engine.ts";
import { notation } from "../records/notation.ts";
import { settings } from "../storage/settings.ts";
import "./elements.ts";
import { clack } from "./sound.ts";

/** What the engine says of a position; nothing after a foul. */
export function usePosition(sfen: string, moves: string[], isFoul = false) {
  const text = positionText(sfen, moves);
  return useMemo(() => (isFoul ? undefined : rules.describe(text)), [text, isFoul]);
}

/** The ranks are named as the moves name them. */
export const boardStyle = (): Pick<BoardView, "language" | "script" | "rankScript"> => ({
  language: settings.language.value,
  script: settings.script.value,
  rankScript: notation() === "en" ? "letters" : "kanji",
});

interface BoardProps extends Pick<BoardView, "near" | "plates" | "arrows" | "hinted"> {
  sfen: string;
  moves: string[];
  isFoul?: boolean;
  /** The legal moves that are on offer, if not all are. */
  only?: string[];
  /** Without it, no piece can be moved. */
  onMove?: ((move: string) => void) | false;
}

export function Board({ sfen, moves, isFoul, only, onMove, ...rest }: BoardProps) {
  const position = usePosition(sfen, moves, isFoul);
  const plies = useRef(moves.length);
  useEffect(() => {
    if (moves.length === plies.current + 1) clack();
    plies.current = moves.length;
  }, [moves.length]);

  const view: BoardView = {
    ...rest,
    diagram: position ? diagramOf(position.sfen) : diagramOf(sfen, moves),
    lastMove: moves.at(-1),
    inCheck: position?.inCheck,
    legalMoves: onMove && position?.outcome === "ongoing" ? (only ?? position.legalMoves) : [],
    ...boardStyle(),
  };
  return <shogi-board view={view} onmove={({ detail }) => onMove && onMove(detail)} />;
}

export function Steps(props: { atStart: boolean; atEnd: boolean; onStep: (step: Step) => void }) {
  const { onStep, ...ends } = props;
  const view = { ...ends, language: settings.language.value };
  return <step-buttons view={view} onstep={({ detail }) => onStep(detail)} />;
}

interface MovesProps {
  sfen: string;
  node: TreeNode;
  verdicts?: Findings["verdicts"];
  onPick: (node: TreeNode) => void;
}

export function Moves({ sfen, node, verdicts, onPick }: MovesProps) {
  const language = settings.language.value;
  const view = useMemo(
    () => ({ node, verdicts, movesBefore: movesBefore(sfen), language }),
    [node, verdicts, sfen, language],
  );
  return <move-list class="card" view={view} onpick={({ detail }) => onPick(detail)} />;
}

/** The board with what stays beside it, and the panel. */
export function Workspace(props: {
  name: string;
  stage: ComponentChildren;
  /** Shown over the board for a moment. The panel says the same for good. */
  banner?: string | false;
  children: ComponentChildren;
}) {
  return (
    <main class={`workspace ${props.name}`}>
      <div class="stage">
        {props.stage}
        {props.banner && (
          <p class="banner" aria-hidden="true">
            {props.banner}
          </p>
        )}
      </div>
      <div class="panel">{props.children}</div>
    </main>
  );
}

/** Brings the panel's first card out from under the board. */
export function revealPanel() {
  for (const part of document.querySelectorAll(".panel, .column")) part.scrollTo(0, 0);
  scrollTo(0, Math.min(scrollY, document.querySelector("main")!.offsetTop));
}
