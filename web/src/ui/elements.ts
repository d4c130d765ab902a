// The components that the program's own pages use, made known to JSX.
import "#page/components/board.js";
import "#page/components/graph.js";
import "#page/components/move-card.js";
import "#page/components/move-list.js";
import "#page/components/steps.js";
import "#page/components/summaries.js";
import type { Preview, Side, Step, TreeNode } from "#page/components/types.js";

export interface Carry {
  from: string;
  /** Empty if the piece was let go off the squares. */
  to: string;
  hand?: Side;
}

type Props<Tag extends keyof HTMLElementTagNameMap, Events> = {
  view: HTMLElementTagNameMap[Tag] extends { view: infer View } ? View : never;
  class?: string;
} & { [Name in keyof Events as `on${Name & string}`]?: (event: CustomEvent<Events[Name]>) => void };

declare module "preact" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- JSX is declared no other way.
  namespace JSX {
    interface IntrinsicElements {
      "shogi-board": Props<"shogi-board", { move: string; press: string; carry: Carry }>;
      "chance-graph": Props<"chance-graph", { seek: number }>;
      "move-card": Props<"move-card", { preview: Preview | null; pick: TreeNode }>;
      "move-list": Props<"move-list", { pick: TreeNode }>;
      "step-buttons": Props<"step-buttons", { step: Step }>;
      "player-summaries": Props<"player-summaries", { seek: number }>;
    }
  }
}
