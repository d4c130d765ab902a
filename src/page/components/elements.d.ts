import type { ShogiBoard } from "./board.js";
import type { ChanceGraph } from "./graph.js";
import type { MoveCard } from "./move-card.js";
import type { MoveList } from "./move-list.js";
import type { StepButtons } from "./steps.js";
import type { PlayerSummaries } from "./summaries.js";

declare global {
  interface HTMLElementTagNameMap {
    "shogi-board": ShogiBoard;
    "chance-graph": ChanceGraph;
    "move-card": MoveCard;
    "move-list": MoveList;
    "step-buttons": StepButtons;
    "player-summaries": PlayerSummaries;
  }
}
