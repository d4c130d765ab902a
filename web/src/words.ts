// Words that several screens use. Each screen keeps the rest in a words.ts of its own.
import type { Language } from "#page/components/types.js";
import { WORDS } from "#page/components/words.js";
import { settings } from "./storage/settings.ts";

export type Bilingual = Record<Language, string>;

/** A function that gives the words in a language, by default the user's. */
export const translated =
  <Words>(en: Words, ja: NoInfer<Words>) =>
  (language: Language = settings.language.value) =>
    ({ en, ja })[language];

export const bilingual = (text: (language: Language) => string): Bilingual => ({
  en: text("en"),
  ja: text("ja"),
});

export const t = translated(
  {
    ...WORDS.en,
    name: "Yomikiri",
    sections: { play: "Play", review: "Review", solve: "Solve", settings: "Settings" },
    close: "Close",
    cancel: "Cancel",
    stop: "Stop",
    hint: "Hint",
    takeBack: "Take back",
    thinking: "Thinking…",
    draw: "Draw",
    share: "Share",
    copy: "Copy",
    copied: "Copied.",
    remove: "Delete",
    removed: "Deleted.",
    undo: "Undo",
    showAll: "Show all",
    chooseFile: "Open a file",
    openText: "Open the text",
    setUp: "Set up a position",
    editPosition: "Edit the position",
    analyse: "Analyse",
    playFromHere: "Play from here",
    newVersion: "A new version will start once all the app’s tabs have been closed.",
    failed: "Something went wrong.",
    engineFailed: "The engine could not do that.",
    networkFailed: "Your network could not be loaded, so the built-in one is used.",
    cannotOpen: (name: string) => `Could not open ${name}.`,
    readWithWarnings: "The record was read, with warnings.",
    files: (count: number) => `${count} files`,
    theText: "the text",
    theLink: "the link",
    badLink: "It is cut short or damaged.",
    tooLarge: (mib: number) => `It is larger than ${mib} MiB.`,
    tooManyGames: (most: number) => `It holds more than ${most} games.`,
    gamesAdded: (count: number) => `${count} games were added to the list.`,
    cannotShow: "This cannot be shown.",
    notHere: "It is not stored on this device. To pass a game on, use Share.",
    cannotSave: "This could not be saved on the device, and will be lost when the tab closes.",
    newerStorage:
      "A newer version of the app has this device’s games. Close all its tabs, and open it again.",
    keptAsCopy: "Another tab has changed this, so yours goes on as a copy. Both are kept.",
  },
  {
    ...WORDS.ja,
    name: "読み切り",
    sections: { play: "対局", review: "検討", solve: "詰将棋", settings: "設定" },
    close: "閉じる",
    cancel: "キャンセル",
    stop: "停止",
    hint: "ヒント",
    takeBack: "待った",
    thinking: "考え中…",
    draw: "引き分け",
    share: "共有",
    copy: "コピー",
    copied: "コピーしました。",
    remove: "削除",
    removed: "削除しました。",
    undo: "元に戻す",
    showAll: "すべて表示",
    chooseFile: "ファイルを開く",
    openText: "テキストを開く",
    setUp: "局面を作る",
    editPosition: "局面を編集",
    analyse: "検討する",
    playFromHere: "この局面から対局",
    newVersion: "新しい版があります。タブをすべて閉じて開き直すと切り替わります。",
    failed: "エラーが起きました。",
    engineFailed: "エンジンが処理できませんでした。",
    networkFailed: "評価関数を読み込めないため、内蔵のものを使います。",
    cannotOpen: (name) => `${name}を開けませんでした。`,
    readWithWarnings: "棋譜を読み込みましたが、注意があります。",
    files: (count) => `${count} 個のファイル`,
    theText: "テキスト",
    theLink: "リンク",
    badLink: "途中で切れているか、壊れています。",
    tooLarge: (mib) => `${mib} MiB を超えています。`,
    tooManyGames: (most) => `${most} 局を超える棋譜が入っています。`,
    gamesAdded: (count) => `${count} 局を一覧に追加しました。`,
    cannotShow: "表示できません。",
    notHere: "この端末には保存されていません。棋譜を人に渡すには「共有」を使ってください。",
    cannotSave: "端末に保存できませんでした。タブを閉じると失われます。",
    newerStorage:
      "この端末の棋譜は新しい版のアプリが保存したものです。タブをすべて閉じて開き直してください。",
    keptAsCopy:
      "別のタブで変更されたため、こちらはコピーとして続けます。どちらも保存されています。",
  },
);
