// One message at a time, at the foot of the screen. A complaint stays until it is closed.
import { signal } from "@preact/signals";
import { t } from "../words.ts";
import { Button } from "./controls.tsx";

interface Notice {
  text: string;
  cause?: string;
  undo?: () => void;
}

const SHOWN_MS = 10_000;
const notice = signal<Notice | undefined>(undefined);

export const causeOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

export const dismiss = () => (notice.value = undefined);

export function notify(text: string, undo?: () => void) {
  const shown = (notice.value = { text, undo });
  setTimeout(() => notice.peek() === shown && dismiss(), SHOWN_MS);
}

export function complain(text: string, error: unknown) {
  notice.value = { text, cause: causeOf(error) };
}

export function Notices() {
  const { text, cause, undo } = notice.value ?? {};
  const undoAndDismiss = () => {
    dismiss();
    undo?.();
  };
  return (
    <div class="notices" role="alert">
      {text && (
        <div class="notice" data-tone={cause && "bad"}>
          <p tabIndex={0}>
            {text} {cause && <span class="cause">{cause}</span>}
          </p>
          {undo && <Button onClick={undoAndDismiss}>{t().undo}</Button>}
          <Button icon="close" label={t().close} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
