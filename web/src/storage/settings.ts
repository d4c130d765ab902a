// Each setting has a key of its own, so that two tabs cannot undo each other's changes.
import { languageOf } from "#page/components/words.js";
import { signal } from "@preact/signals";

export interface Setting<Value> {
  value: Value;
}

const PREFIX = "yomikiri/1/";

/** Storage may be turned off or full. A value then lasts as long as the page. */
export function stored(area: "localStorage" | "sessionStorage", name: string, value?: string) {
  try {
    if (value !== undefined) window[area].setItem(PREFIX + name, value);
    return window[area].getItem(PREFIX + name);
  } catch {
    return null;
  }
}

export function setting<const Value extends string>(
  name: string,
  choices: readonly Value[],
  initial: NoInfer<Value> = choices[0],
): Setting<Value> {
  const read = () => choices.find((choice) => choice === stored("localStorage", name)) ?? initial;
  const current = signal(read());
  addEventListener("storage", ({ key }) => {
    if (key === PREFIX + name) current.value = read();
  });
  return {
    get value() {
      return current.value;
    },
    set value(value) {
      current.value = value;
      stored("localStorage", name, value);
    },
  };
}

export const settings = {
  language: setting("language", ["en", "ja"], languageOf()),
  theme: setting("theme", ["system", "light", "dark"]),
  script: setting("pieces", ["kanji", "letters"]),
  notation: setting("notation", ["auto", "ja", "en"]),
  sound: setting("sound", ["on", "off"]),
};
