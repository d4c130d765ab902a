// The address, as in "#/review/k3x9?move=35". It says all that is on the screen.
import { computed, signal } from "@preact/signals";

export type Section = "play" | "review" | "solve" | "settings";
export type Query = Record<string, string | undefined>;

function read() {
  const [, screen = "", id = "", search] = /^#\/(\w*)\/?([^?]*)\??(.*)/.exec(location.hash) ?? [];
  const query: Query = Object.fromEntries(new URLSearchParams(search));
  return { hash: location.hash, screen, id: new URLSearchParams(`id=${id}`).get("id")!, query };
}

export const route = signal(read());

export const section = computed((): Section => {
  const { screen } = route.value;
  if (screen === "edit") return "solve";
  return screen === "review" || screen === "solve" || screen === "settings" ? screen : "play";
});

const lastVisited = new Map<Section, string>();

function follow() {
  if (location.hash === route.peek().hash) return;
  const before = route.peek();
  if (before.screen !== "open") lastVisited.set(section.peek(), before.hash);
  route.value = read();
  if (before.screen !== route.peek().screen || before.id !== route.peek().id) scrollTo(0, 0);
}
addEventListener("hashchange", follow);

export function address(screen: string, id = "", query: Query = {}) {
  const fields = Object.entries(query).filter((field): field is [string, string] =>
    Boolean(field[1]),
  );
  const search = new URLSearchParams(fields).toString();
  return `#/${screen}${id && "/" + encodeURIComponent(id)}${search && "?" + search}`;
}

/** Where the user left that section; or its first screen, if they are in it. */
export const addressOfSection = (name: Section) =>
  (name !== section.value && lastVisited.get(name)) || address(name);

export function go(to: string, how: "assign" | "replace" = "assign") {
  location[how](to);
  follow();
}

/** Changes some fields, and adds nothing to the history. */
export function amend(query: Query) {
  const { screen, id, query: before } = route.peek();
  go(address(screen, id, { ...before, ...query }), "replace");
}
