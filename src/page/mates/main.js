// The page of `perft --mates --html`. Its address holds the page number and the language.
import { ShogiBoard } from "#page/components/board.js";
import { diagramOf } from "#page/components/diagram.js";
import { byId, h, marked, pageData, patch } from "#page/components/dom.js";
import { WORDS, languageOf } from "#page/components/words.js";

/** @import { Language, Script } from "#page/components/types.js" */
/** @typedef {{sfen: string, sequences: string, example: string, text: string[]}} Mate */

/** @type {{sfen: string, depth: number, script: Script, sequences: string, mates: Mate[]}} */
const data = pageData();
const PER_PAGE = 60;
const pageCount = Math.ceil(data.mates.length / PER_PAGE);

// Counts come as text, since they may be too large for a number.
const grouped = (/** @type {string | number} */ count) => BigInt(count).toLocaleString("en");

/** @type {(count: string | number, noun: string) => string} */
const counted = (count, noun) => `${grouped(count)} ${noun}${String(count) === "1" ? "" : "s"}`;

const MATE_WORDS = {
  en: {
    title: `Depth ${data.depth}: ${counted(data.sequences, "checkmate")} in ${counted(data.mates.length, "position")}`,
    from: "From ",
    pages: "Pages",
    sequences: (/** @type {string} */ count) => `${counted(count, "sequence")}, such as`,
  },
  ja: {
    title: `深さ ${data.depth}: 詰み ${grouped(data.sequences)} 通り、${grouped(data.mates.length)} 局面`,
    from: "開始局面 ",
    pages: "ページ",
    sequences: (/** @type {string} */ count) => `${grouped(count)} 通り。手順の例`,
  },
};

/** @type {(mate: Mate, number: number, language: Language) => Element} */
function figure({ sfen, sequences, example, text }, number, language) {
  const board = new ShogiBoard();
  const lastMove = example.split(" ").at(-1);
  const { script } = data;
  board.view = {
    diagram: diagramOf(sfen),
    near: "black",
    inCheck: true,
    lastMove,
    script,
    language,
  };
  const moves = text.map((move) => h("span", {}, ...marked(move)));
  const caption = h(
    "figcaption",
    {},
    h("p", {}, h("b", {}, `${number}. `), MATE_WORDS[language].sequences(sequences)),
    script === "kanji" && h("p.row.moves", {}, ...moves),
    h("code", {}, example),
    h("small", {}, h("code", {}, sfen)),
  );
  return h("figure.card", {}, board, caption);
}

/** @type {(page: number, language: Language) => Element[]} Near pages, and ever farther ones. */
function pageLinks(page, language) {
  const near = [-100, -10, -2, -1, 0, 1, 2, 10, 100].map((step) => page + step);
  return [...new Set([1, ...near, pageCount])]
    .filter((at) => at >= 1 && at <= pageCount)
    .map((at) => {
      const attributes = {
        href: `#page=${at}&lang=${language}`,
        "aria-current": at === page && "page",
      };
      return h("a.button", attributes, String(at));
    });
}

function show() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const language = languageOf(fields.get("lang"));
  const page = Math.max(1, Math.min(parseInt(fields.get("page") ?? "") || 1, pageCount));
  const words = MATE_WORDS[language];
  document.documentElement.lang = language;
  document.title = byId("title").textContent = words.title;
  patch(byId("start"), [words.from, h("code", {}, data.sfen)]);
  byId("language").textContent = WORDS[language].otherLanguage;
  byId("language").onclick = () =>
    location.replace(`#page=${page}&lang=${language === "ja" ? "en" : "ja"}`);

  const first = (page - 1) * PER_PAGE;
  const mates = data.mates.slice(first, first + PER_PAGE);
  byId("mates").replaceChildren(...mates.map((mate, at) => figure(mate, first + at + 1, language)));
  Object.assign(byId("pages"), { hidden: pageCount < 2, ariaLabel: words.pages });
  patch(byId("pages"), pageLinks(page, language));
}

byId("pages").onclick = ({ target }) => target instanceof HTMLAnchorElement && scrollTo(0, 0);
addEventListener("hashchange", show);
show();
