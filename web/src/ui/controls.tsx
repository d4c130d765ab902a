import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Setting } from "../storage/settings.ts";
import { t } from "../words.ts";
import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps {
  icon?: IconName;
  primary?: boolean;
  /** It keeps the focus, as a disabled button would not. */
  idle?: boolean;
  /** For a button that has only its icon. */
  label?: string;
  onClick: () => unknown;
  children?: ComponentChildren;
}

export const Button = ({ icon, primary, idle, label, onClick, children }: ButtonProps) => (
  <button
    type="button"
    class={primary ? "primary" : label && "bare"}
    aria-label={label}
    title={label}
    aria-disabled={idle || undefined}
    onClick={() => idle || onClick()}
  >
    {icon && <Icon name={icon} />}
    {children && <span>{children}</span>}
  </button>
);

export function FileButton(props: { label: string; onFiles: (files: File[]) => unknown }) {
  const input = useRef<HTMLInputElement>(null);
  const choose = () => {
    const files = [...input.current!.files!];
    input.current!.value = ""; // So that the same file can be chosen again.
    if (files.length > 0) props.onFiles(files);
  };
  return (
    <>
      <Button icon="file" primary onClick={() => input.current!.click()}>
        {props.label}
      </Button>
      <input ref={input} type="file" multiple hidden onChange={choose} />
    </>
  );
}

interface ChoiceProps<Value extends string> {
  label: string;
  setting: Setting<Value>;
  names: Record<Value, string>;
}

/** A few choices, side by side. */
export function Segments<Value extends string>({ label, setting, names }: ChoiceProps<Value>) {
  const id = useId();
  return (
    <div class="field" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div class="segments">
        {(Object.keys(names) as Value[]).map((value) => (
          <label key={value}>
            <input
              type="radio"
              name={id}
              checked={setting.value === value}
              onChange={() => (setting.value = value)}
            />
            {names[value]}
          </label>
        ))}
      </div>
    </div>
  );
}

export function Select<Value extends string>({ label, setting, names }: ChoiceProps<Value>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={setting.value}
        onChange={(event) => (setting.value = event.currentTarget.value as Value)}
      >
        {(Object.keys(names) as Value[]).map((value) => (
          <option key={value} value={value}>
            {names[value]}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Lets a control that takes a setting work on any value. */
export const bound = <Value,>(value: Value, set: (value: Value) => void): Setting<Value> =>
  Object.defineProperty({ value }, "value", { get: () => value, set });

export const Switch = (props: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}) => (
  <label class="switch">
    <input
      type="checkbox"
      role="switch"
      checked={props.checked}
      onChange={(event) => props.onChange(event.currentTarget.checked)}
    />
    {props.label}
  </label>
);

export function Dialog(props: { title: string; onClose: () => void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    return () => element.close(); // This gives the focus back.
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onClose={props.onClose}
      onMouseDown={({ target }) => target === dialog.current && props.onClose()}
    >
      <div class="card">
        <div class="row spread">
          <h2 id={id}>{props.title}</h2>
          <Button icon="close" label={t().close} onClick={props.onClose} />
        </div>
        {props.children}
      </div>
    </dialog>
  );
}

/** As the components' `marked`: ▲ and △ are drawn, so that a dark page does not swap them. */
export const Marked = ({ text }: { text: string }) => (
  <>
    {text
      .split(/([▲△])/)
      .map((part, index) =>
        index % 2 ? <span class={`mark ${part === "▲" ? "black" : "white"}`}>{part}</span> : part,
      )}
  </>
);

export type Tone = "good" | "bad" | "busy" | undefined;

/** What has just happened. A screen reader says it when it changes. */
export const Status = ({ tone, text }: { tone?: Tone; text: string }) => (
  <p class="status" role="status" data-tone={tone}>
    <Marked text={text} />
  </p>
);
