import { sideAt } from "#page/components/diagram.js";
import { findingsAt } from "#page/components/scene.js";
import { shortcutOf } from "#page/components/steps.js";
import { lastOnMainLine, nodeAt } from "#page/components/tree.js";
import type { Findings, TreeNode } from "#page/components/types.js";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { SearchResult } from "yomikiri";
import { namedTree, notation } from "../records/notation.ts";
import { platesOf, playerNames } from "../records/players.ts";
import { route } from "../route.ts";
import type { Saved } from "../storage/saved.ts";
import { setting, settings } from "../storage/settings.ts";
import { Board, Moves, Steps, Workspace } from "../ui/board.tsx";
import { AnalysisCard, arrowsOf, useAnalysis } from "./analysis.tsx";
import { Drill, DrillButtons } from "./drill.tsx";
import { NO_FINDINGS } from "./findings.ts";
import { type Place, goTo, placeIn } from "./place.ts";
import { GraphCard, useReview } from "./reviewing.tsx";
import type { Study } from "./study.ts";
import { ExportButton, RecordCard, TrialCard, VariationButtons } from "./tools.tsx";

// The review speaks for the main line, so there the engine is quiet unless it is asked.
const engineOn = {
  mainLine: setting("engine-on-main-line", ["off", "on"]),
  elsewhere: setting("engine-elsewhere", ["on", "off"]),
};

function useLineKeys({ node, base, tried, preview, step }: Place) {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const key = shortcutOf(event);
      if (key === "escape" && (preview || tried.length > 0)) goTo(preview ? node : base);
      if (key === "b" && preview) step("forward");
      else if (key === "b") goTo(node, [], { line: 0, moves: 1 });
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

function MoveCard({ sfen, findings, place }: { sfen: string; findings: Findings; place: Place }) {
  const { node, preview } = place;
  const view = { sfen, node, findings, preview, language: settings.language.value };
  return (
    <move-card
      class="card"
      view={view}
      onpreview={({ detail }) => goTo(node, [], detail)}
      onpick={({ detail }) => goTo(detail)}
    />
  );
}

/** A verdict's arrows are for the move that was played, and the engine's for the next: never both. */
function arrowsAt(sfen: string, findings: Findings, place: Place, result?: SearchResult) {
  const hasVerdict = place.tried.length === 0 && findingsAt(findings, place.node).verdict;
  return result && !hasVerdict ? arrowsOf(result, sideAt(sfen, place.moves.length)) : place.arrows;
}

function StepBar({ saved, place }: { saved: Saved<Study>; place: Place }) {
  const { node, tried } = place;
  return (
    <div class="joined">
      <Steps
        atStart={!node.parent && tried.length === 0}
        atEnd={tried.length > 0 || (!place.preview && node.children.length === 0)}
        onStep={place.step}
      />
      <ExportButton saved={saved} place={place} />
    </div>
  );
}

function Browser({ saved, root }: { saved: Saved<Study>; root: TreeNode }) {
  const { record, player, wanted } = saved.value;
  const sfen = record.startSfen;
  const review = useReview(saved);
  const { findings } = review;
  const place = placeIn(sfen, root, findings, player ?? "black");
  const { node, moves, near, isFoul, tried } = place;
  useLineKeys(place);

  const onMainLine = place.extra.length === 0 && lastOnMainLine(node) === node;
  const engine =
    onMainLine && (wanted || findings !== NO_FINDINGS) ? engineOn.mainLine : engineOn.elsewhere;
  const isOn = engine.value === "on" && !isFoul;
  const answer = useAnalysis(sfen, moves, isOn);
  const arrows = arrowsAt(sfen, findings, place, answer?.result);

  const names = playerNames(record);
  const seek = (ply: number) => goTo(nodeAt(root, String(ply)));
  const stage = (
    <>
      <Board
        {...{ sfen, moves, near, isFoul, arrows }}
        plates={platesOf(names)}
        onMove={(move) => place.play([move])}
      />
      <StepBar saved={saved} place={place} />
    </>
  );
  const analysis = (
    <AnalysisCard
      key="analysis"
      {...{ sfen, moves, answer, isOn }}
      onSwitch={(on) => (engine.value = on ? "on" : "off")}
      onPlay={place.play}
    />
  );
  const graph = (
    <GraphCard key="graph" {...review} saved={saved} ply={lastOnMainLine(node).ply} onSeek={seek} />
  );
  return (
    <Workspace name="study" stage={stage}>
      <div class="column">
        {tried.length > 0 ? (
          <TrialCard saved={saved} place={place} />
        ) : (
          <MoveCard {...{ sfen, findings, place }} />
        )}
        {engine === engineOn.mainLine ? [graph, analysis] : [analysis, graph]}
        <VariationButtons saved={saved} place={place} />
        <DrillButtons study={saved.value} />
        <player-summaries
          view={{ sfen, root, findings, names, language: settings.language.value }}
          onseek={({ detail }) => seek(detail)}
        />
        <RecordCard saved={saved} place={place} />
      </div>
      <Moves sfen={sfen} node={node} verdicts={findings.verdicts} onPick={goTo} />
    </Workspace>
  );
}

export function ReviewScreen({ saved }: { saved: Saved<Study> }) {
  const { record, review } = saved.value;
  const style = notation();
  const root = useMemo(() => namedTree(record, style), [record, style]);
  const { drill } = route.value.query;
  const side = drill === "black" || drill === "white" ? drill : undefined;
  return side && review ? (
    <Drill {...{ saved, review, side }} />
  ) : (
    <Browser saved={saved} root={root} />
  );
}
