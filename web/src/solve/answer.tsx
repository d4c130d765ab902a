// The composer's answer, with its variations, cooks and flaws.
import { opponent, sideAt } from "#page/components/diagram.js";
import { addressOf, lineThrough, movesTo, nodeAt, stepFrom } from "#page/components/tree.js";
import type { Step, TreeNode } from "#page/components/types.js";
import { squareName } from "#page/components/words.js";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { BrinkmateResult, MateResult } from "yomikiri";
import { notation } from "../records/notation.ts";
import { platesOf } from "../records/players.ts";
import { amend, route } from "../route.ts";
import { settings } from "../storage/settings.ts";
import { Board, Moves, Steps, Workspace } from "../ui/board.tsx";
import { Button, Marked, Status } from "../ui/controls.tsx";
import { t } from "../words.ts";
import { type Branch, answerTree } from "./answer-tree.ts";
import { type Problem, piecesText, roleNames, verdictText } from "./problem.ts";
import { words } from "./words.ts";

export const BRINKMATE_PLIES = 5;

export type Job = "first" | "longer" | "brinkmate";

export interface Solver {
  job: Job | null;
  start(job: Job): void;
  stop(): void;
}

const visit = (node: TreeNode) => amend({ move: addressOf(node) });

function Branches({
  title,
  branches,
  open,
}: {
  title: string;
  branches: Branch[];
  open?: boolean;
}) {
  if (branches.length === 0) return null;
  return (
    <details class="card branch-list" open={open}>
      <summary>
        <b>{title}</b> ({branches.length})
      </summary>
      {branches.map(({ node, length, kind, hasSpares }) => {
        const texts = lineThrough(node)
          .slice(node.ply, node.ply + 3)
          .map(({ text }) => text);
        const notes = [
          words().atMove(node.ply),
          kind && words().kinds[kind],
          length > 0 && t().mateIn(length),
          hasSpares && words().flaws["left-in-hand"],
        ];
        return (
          <button key={addressOf(node)} onClick={() => visit(node)}>
            <span>
              <Marked text={texts.join(" ")} />
            </span>
            <small>{notes.filter(Boolean).join(" · ")}</small>
          </button>
        );
      })}
    </details>
  );
}

function Soundness({ answer: { sound, flaws } }: { answer: MateResult }) {
  if (sound === null) return <span class="badge plain">{words().unsettled}</span>;
  const names = sound
    ? [words().sound]
    : [words().unsound, ...flaws.map((flaw) => words().flaws[flaw])];
  return (
    <span class="badge" data-judgement={sound ? "good" : "blunder"}>
      {names.join(" · ")}
    </span>
  );
}

function brinkmateText({ verdict, moves }: BrinkmateResult) {
  if (verdict === "brinkmate") return words().brinkmate(moves.length);
  return verdict === "none" ? words().noBrinkmate(BRINKMATE_PLIES) : words().brinkmateUnknown;
}

function remarksOn({ answer, brinkmate }: Problem) {
  if (!answer) return [];
  const spare = piecesText(Object.entries(answer.leftInHand));
  return [
    answer.verdict === "timeout" && words().ranOut,
    answer.verdict === "nomate" && answer.refutations.length === 0 && words().noChecks,
    spare && `${words().leftInHand}: ${spare}`,
    answer.unneededPieces.length > 0 &&
      `${words().unneeded}: ${answer.unneededPieces.map((square) => squareName(square, settings.language.value)).join(", ")}`,
    ...answer.conventions.map((convention) => words().conventions[convention]),
    brinkmate && brinkmateText(brinkmate),
  ].filter(Boolean);
}

function VerdictCard({
  problem,
  solver,
  root,
}: {
  problem: Problem;
  solver: Solver;
  root: TreeNode;
}) {
  const { answer, brinkmate } = problem;
  const isMate = answer?.verdict === "mate";
  const isOpen = !answer || answer.verdict === "timeout" || (isMate && answer.sound === null);
  const solution = isMate || brinkmate?.verdict === "brinkmate" ? lineThrough(root).slice(1) : [];
  return (
    <section class="card verdict">
      <div class="row">
        <h1>{verdictText(answer)}</h1>
        {isMate && <Soundness answer={answer} />}
      </div>
      {remarksOn(problem).map((remark, index) => (
        <p key={index}>{remark}</p>
      ))}
      <div class="chips">
        {solution.map((node) => (
          <button
            class="chip"
            key={node.ply}
            aria-current={route.value.query.move === String(node.ply) || undefined}
            onClick={() => visit(node)}
          >
            <Marked text={node.text!} />
          </button>
        ))}
      </div>
      {solver.job ? (
        <div class="row spread">
          <Status tone="busy" text={words().solving} />
          <Button icon="stop" onClick={solver.stop}>
            {t().stop}
          </Button>
        </div>
      ) : (
        <div class="actions">
          {isOpen && <Button onClick={() => solver.start("longer")}>{words().thinkLonger}</Button>}
          {answer?.verdict === "nomate" && (!brinkmate || brinkmate.verdict === "timeout") && (
            <Button onClick={() => solver.start("brinkmate")}>{words().findBrinkmate}</Button>
          )}
        </div>
      )}
    </section>
  );
}

export function Answer({
  problem,
  solver,
  tools,
}: {
  problem: Problem;
  solver: Solver;
  tools: ComponentChildren;
}) {
  const { sfen } = problem;
  const style = notation();
  const tree = useMemo(() => answerTree(problem, style), [problem, style]);
  const { query } = route.value;
  const node = nodeAt(tree.root, query.move ?? "0");
  const near = query.flip ? opponent(sideAt(sfen, 0)) : sideAt(sfen, 0);
  const step = (kind: Step) =>
    kind === "flip" ? amend({ flip: query.flip ? undefined : "1" }) : visit(stepFrom(node, kind));
  const follow = (move: string) =>
    visit(node.children.find((child) => child.move === move) ?? node);
  const stage = (
    <>
      <Board
        {...{ sfen, near }}
        moves={movesTo(node)}
        plates={platesOf(roleNames(sfen))}
        only={node.children.map(({ move }) => move!)}
        onMove={follow}
      />
      <Steps atStart={!node.parent} atEnd={node.children.length === 0} onStep={step} />
    </>
  );
  return (
    <Workspace name="answer" stage={stage}>
      <div class="column">
        <VerdictCard problem={problem} solver={solver} root={tree.root} />
        <Branches open title={words().cooks} branches={tree.cooks} />
        <Branches open title={words().variations} branches={tree.variations} />
        <Branches title={words().alternatives} branches={tree.alternatives} />
        <Branches open title={words().refutations} branches={tree.refutations} />
        {tools}
      </div>
      <Moves sfen={sfen} node={node} onPick={visit} />
    </Workspace>
  );
}
