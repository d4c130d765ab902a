import { useId, useState } from "preact/hooks";
import { t } from "../words.ts";
import { Button } from "./controls.tsx";

/** Text to pass on. Where the clipboard is refused, it is left selected. */
export function CopyField({ label, text }: { label: string; text: string }) {
  const id = useId();
  const [copied, setCopied] = useState("");
  const copy = async () => {
    (document.getElementById(id) as HTMLInputElement).select();
    await navigator.clipboard?.writeText(text).then(
      () => setCopied(text),
      () => {},
    );
  };
  const isCopied = copied !== "" && copied === text;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="joined">
        <input
          id={id}
          type="text"
          readOnly
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button icon={isCopied ? "check" : "link"} onClick={copy}>
          {isCopied ? t().copied : t().copy}
        </Button>
      </div>
    </div>
  );
}
