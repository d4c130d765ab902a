// Changing a study's record, and taking it elsewhere.
import { movesBefore } from "#page/components/diagram.js";
import { addressOf, branchOf, lastOnMainLine, movesTo, pathTo } from "#page/components/tree.js";
import type { TreeNode } from "#page/components/types.js";
import { nodeText } from "#page/components/words.js";
import { useEffect, useState } from "preact/hooks";
import { playFrom } from "../play/setup.tsx";
import { edited, growLine } from "../records/editing.ts";
import { nameMoves } from "../records/notation.ts";
import { address, amend, go } from "../route.ts";
import { openProblem } from "../solve/problem.ts";
import type { Saved } from "../storage/saved.ts";
import { settings } from "../storage/settings.ts";
import { revealPanel, usePosition } from "../ui/board.tsx";
import { Button, Dialog, Marked } from "../ui/controls.tsx";
import { notify } from "../ui/notices.tsx";
import { t } from "../words.ts";
import { ExportDialog } from "./export.tsx";
import { type Place, goTo } from "./place.ts";
import { type Study, factsOf, titleOf } from "./study.ts";
import { words } from "./words.ts";

interface Props {
  saved: Saved<Study>;
  place: Place;
}

function edit(saved: Saved<Study>, node: TreeNode, change: (twin: TreeNode) => void) {
  saved.update({ record: edited(saved.value.record, addressOf(node), change) });
}

function keep({ saved, place: { base, extra } }: Props) {
  let move = "";
  edit(saved, base, (twin) => (move = addressOf(growLine(twin, extra))));
  amend({ move, try: undefined, line: undefined });
}

export function TrialCard({ saved, place }: Props) {
  const { base, tried } = place;
  const sfen = saved.value.record.startSfen;
  useEffect(revealPanel, []);
  return (
    <section class="card trial">
      <div class="line">
        <b>{base.ply + movesBefore(sfen) + 1}</b>
        <div class="chips" ref={(row) => row?.scrollTo(row.scrollWidth, 0)}>
          {nameMoves(sfen, movesTo(base), tried).map((text, at) => (
            <button
              class="chip"
              key={at}
              aria-current={at + 1 === tried.length || undefined}
              onClick={() => goTo(base, tried.slice(0, at + 1))}
            >
              <Marked text={text} />
            </button>
          ))}
        </div>
      </div>
      <div class="actions">
        <Button icon="undo" onClick={() => goTo(base)}>
          {t().backToGame}
        </Button>
        <Button primary icon="branch" onClick={() => keep({ saved, place })}>
          {words().keep}
        </Button>
      </div>
    </section>
  );
}

export function VariationButtons({ saved, place }: Props) {
  const { node, preview, tried } = place;
  if (preview) {
    return (
      <Button icon="branch" onClick={() => keep({ saved, place })}>
        {words().keep}
      </Button>
    );
  }
  // The main line can be cut only where no review speaks of it.
  const { review, wanted } = saved.value;
  const isLoose =
    node.parent &&
    !wanted &&
    node.ply > (review?.moves.length ?? 0) &&
    !node.ending &&
    !node.isFoul;
  const variation = pathTo(node).findLast((each) => branchOf(each) > 0);
  const first = variation ?? (isLoose && node);
  if (!first || tried.length > 0) return null;
  const remove = () => {
    const { record } = saved.value;
    goTo(first.parent!);
    edit(saved, first, (twin) => twin.parent!.children.splice(branchOf(twin), 1));
    const without = saved.value.record;
    notify(t().removed, () => saved.value.record === without && saved.update({ record }));
  };
  return (
    <div class="actions">
      {variation && (
        <Button icon="undo" onClick={() => goTo(lastOnMainLine(node))}>
          {words().mainLine}
        </Button>
      )}
      <Button icon="trash" onClick={remove}>
        {variation ? words().removeVariation : words().removeFromHere}
      </Button>
    </div>
  );
}

function CommentDialog({ saved, place: { node }, onClose }: Props & { onClose: () => void }) {
  const title = `${words().editComment}: ${nodeText(node, settings.language.value).replace(/^[▲△]/, "")}`;
  return (
    <Dialog title={title} onClose={onClose}>
      <textarea
        rows={6}
        autofocus
        aria-label={words().editComment}
        value={node.comment ?? ""}
        onInput={({ currentTarget: { value } }) =>
          edit(saved, node, (twin) => (twin.comment = value))
        }
      />
    </Dialog>
  );
}

function Headers({ headers = {} }: { headers?: Record<string, string> }) {
  if (Object.keys(headers).length === 0) return null;
  return (
    <details>
      <summary class="faint">{words().headers}</summary>
      {Object.entries(headers).map(([key, value]) => (
        <p class="comment" key={key}>
          <small>{key}</small> {value}
        </p>
      ))}
    </details>
  );
}

export function RecordCard({ saved, place }: Props) {
  const { record } = saved.value;
  const position = usePosition(record.startSfen, place.moves, place.isFoul);
  const [isCommenting, setCommenting] = useState(false);
  const sfen = position?.sfen ?? "";
  const isOver = position?.outcome !== "ongoing";
  return (
    <section class="card">
      <h1>
        <Marked text={titleOf(record)} />
      </h1>
      <p class="faint">{factsOf(record)}</p>
      <Headers headers={record.headers} />
      <div class="actions">
        <Button icon="comment" idle={place.extra.length > 0} onClick={() => setCommenting(true)}>
          {words().editComment}
        </Button>
        <Button icon="play" idle={isOver} onClick={() => playFrom(sfen)}>
          {t().playFromHere}
        </Button>
        <Button
          icon="solve"
          idle={isOver}
          onClick={async () => go(`${await openProblem(sfen)}?move=0`)}
        >
          {words().findMate}
        </Button>
        <Button icon="edit" idle={!position} onClick={() => go(address("edit", "", { sfen }))}>
          {t().editPosition}
        </Button>
      </div>
      {isCommenting && <CommentDialog {...{ saved, place }} onClose={() => setCommenting(false)} />}
    </section>
  );
}

export function ExportButton({ saved, place }: Props) {
  const position = usePosition(saved.value.record.startSfen, place.moves, place.isFoul);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button primary icon="save" label={words().saveOrShare} onClick={() => setOpen(true)} />
      {isOpen && (
        <ExportDialog
          study={saved.value}
          move={addressOf(place.node)}
          sfen={position?.sfen}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
