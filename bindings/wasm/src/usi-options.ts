// The options of the USI engine, in the form of ShogiHome's manifest. They mean what they do in the
// native program.
import type { Opening } from "./types.js";

export type UsiOption =
  | { name: string; type: "spin"; default: number; min: number; max: number }
  | { name: string; type: "combo"; default: string; vars: string[] }
  | { name: string; type: "check"; default: "true" | "false" }
  | { name: string; type: "filename"; default: string };

const spin = (name: string, value: number, min: number, max: number): UsiOption => ({
  name,
  type: "spin",
  default: value,
  min,
  max,
});

export function usiOptions(openings: Opening[]): UsiOption[] {
  const vars = [
    "auto",
    "none",
    "random",
    "static-rook",
    "ranging-rook",
    ...openings.map(({ id }) => id),
  ];
  return [
    spin("Threads", 1, 1, 1),
    spin("USI_Hash", 32, 1, 256), // A failed allocation may take the whole tab down.
    { name: "USI_Ponder", type: "check", default: "false" },
    spin("MultiPV", 1, 1, 600),
    spin("SkillLevel", 20, 0, 20),
    { name: "Opening", type: "combo", default: "auto", vars },
    { name: "EvalFile", type: "filename", default: "" },
    spin("FV_SCALE", 16, 1, 128),
    spin("RandomSeed", 0, 0, 2 ** 31 - 1),
    spin("NetworkDelay", 120, 0, 10000),
    spin("NodesLimit", 0, 0, Number.MAX_SAFE_INTEGER),
    spin("DepthLimit", 0, 0, 120),
  ];
}

export function declaration(option: UsiOption): string {
  const value = option.default === "" ? "<empty>" : option.default;
  const start = `option name ${option.name} type ${option.type} default ${value}`;
  if (option.type === "spin") return `${start} min ${option.min} max ${option.max}`;
  return option.type === "combo" ? [start, ...option.vars].join(" var ") : start;
}

/** Throws unless the option takes this value. */
export function parseValue(option: UsiOption, text: string): string | number {
  if (option.type === "filename") return text === "<empty>" ? "" : text;
  if (option.type === "spin") {
    if (/^-?\d+$/.test(text) && +text >= option.min && +text <= option.max) return +text;
    throw new Error(
      `${option.name} must be a whole number from ${option.min} to ${option.max}, not '${text}'`,
    );
  }
  const choices = option.type === "combo" ? option.vars : ["true", "false"];
  if (choices.includes(text.toLowerCase())) return text.toLowerCase();
  throw new Error(`${option.name} must be one of ${choices.join(", ")}, not '${text}'`);
}
