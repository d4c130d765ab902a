// All on the page that changes only with the game or the language.
import { SIDES, SIDE_MARKS } from "#page/components/diagram.js";
import { byId, h, marked, patch } from "#page/components/dom.js";
import { WORDS, endingText } from "#page/components/words.js";
import { pliesOf } from "#page/review/findings.js";

/** @import { Language, Side } from "#page/components/types.js" */
/** @import { Game, PageData } from "./types.js" */

const PAGE_WORDS = {
  en: {
    game: "Game",
    skipped: "Not reviewed",
    effort: { seconds: "s a position", nodes: "nodes a position", depth: "plies deep" },
    keys: "← → step · Home, End · B plays out the best line · Esc returns · F turns the board",
  },
  ja: {
    game: "対局",
    skipped: "解析できなかったファイル",
    effort: { seconds: "秒／局面", nodes: "ノード／局面", depth: "手の深さ" },
    keys: "← → 移動 · Home, End · B 最善の手順を再生 · Esc 本譜に戻る · F 盤を反転",
  },
};

/** @type {(game: Game, language: Language) => Record<Side, string>} */
const sideNames = (game, language) => WORDS[language][game.is_handicap ? "handicapSides" : "sides"];

/** @type {(game: Game, language: Language) => Record<Side, string>} */
export const playerNames = (game, language) => ({
  black: game.black.name || sideNames(game, language).black,
  white: game.white.name || sideNames(game, language).white,
});

/** @type {(game: Game, language: Language) => string} */
const pairing = (game, language) => Object.values(playerNames(game, language)).join(" – ");

/** @type {(game: Game, index: number, data: PageData, language: Language) => Element} */
function gameOption(game, index, { games }, language) {
  const sharesFile = game.game > 1 || games[index + 1]?.game > 1;
  const path = sharesFile ? `${game.file} #${game.game}` : game.file;
  const parts = [pairing(game, language), game.date, path].filter(Boolean);
  return h("option", {}, `${index + 1}. ${parts.join(" · ")}`);
}

/** @type {(game: Game, language: Language) => string} */
function facts(game, language) {
  const words = WORDS[language];
  const parts = [
    game.event,
    game.date,
    game.handicap && words.handicap(game.handicap[language]),
    game.opening?.[language],
    words.moveCount(pliesOf(game)),
    endingText(game.line.at(-1)?.ending ?? "", language),
    game.winner && words.wins(sideNames(game, language)[game.winner]),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @type {(data: PageData, index: number, language: Language) => void} */
export function showHeading(data, index, language) {
  const game = data.games[index];
  const words = PAGE_WORDS[language];
  const names = playerNames(game, language);
  document.documentElement.lang = language;
  document.title = pairing(game, language);
  const [black, white] = SIDES.map((side) => [...marked(SIDE_MARKS[side]), names[side]]);
  patch(byId("title"), [...black, " – ", ...white]);
  patch(byId("facts"), [facts(game, language)]);
  patch(byId("language"), [WORDS[language].otherLanguage]);
  const efforts = Object.entries(words.effort).flatMap(([limit, unit]) => {
    const amount = game.method.effort[/** @type {keyof typeof words.effort} */ (limit)];
    return amount ? `${amount.toLocaleString("en")} ${unit}` : [];
  });
  patch(byId("method"), [[game.method.network, ...efforts].join(" · ")]);
  patch(byId("keys"), [words.keys]);

  const chooser = /** @type {HTMLSelectElement} */ (byId("game"));
  patch(
    chooser,
    data.games.map((each, at) => gameOption(each, at, data, language)),
  );
  Object.assign(chooser, {
    hidden: data.games.length < 2,
    selectedIndex: index,
    ariaLabel: words.game,
  });

  byId("skipped").hidden = data.skipped.length === 0;
  patch(byId("skipped"), [
    h("summary", {}, `${words.skipped}: ${data.skipped.length}`),
    ...data.skipped.map(({ file, cause }) =>
      h("p", {}, h("b", {}, file), " ", h("small", {}, cause)),
    ),
  ]);
}
