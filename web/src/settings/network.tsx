import { useEffect, useState } from "preact/hooks";
import type { NetworkFiles } from "yomikiri";
import { rules } from "../engine.ts";
import type { NetworkNote } from "../storage/database.ts";
import { forgetNetwork, networkNote, storeNetwork } from "../storage/network.ts";
import { Button, FileButton, Status } from "../ui/controls.tsx";
import { complain, dismiss } from "../ui/notices.tsx";
import { t } from "../words.ts";
import { words } from "./words.ts";

const MOST_NETWORK_MIB = 512;

const bytesOf = async (file: File) => new Uint8Array(await file.arrayBuffer());

/** It is stored only once an engine has taken it. */
async function adopt(chosen: File[]): Promise<NetworkNote> {
  if (chosen.some(({ size }) => size > MOST_NETWORK_MIB * 2 ** 20))
    throw new Error(t().tooLarge(MOST_NETWORK_MIB));
  const progress = chosen.find(({ name }) => name === "progress.bin");
  const options = chosen.find(({ name }) => name === "eval_options.txt");
  const [network, ...others] = chosen.filter((file) => file !== progress && file !== options);
  if (!network || others.length > 0) throw new Error(words().oneNetwork);

  const files: NetworkFiles = {
    bytes: await bytesOf(network),
    progress: progress && (await bytesOf(progress)),
    evalOptions: options && (await bytesOf(options)),
  };
  const engine = rules.startEngine({ hashMib: 1 });
  const description = await engine.setNetwork(files).finally(() => engine.terminate());
  const note = { file: network.name, description };
  await storeNetwork(note, files);
  void navigator.storage?.persist();
  return note;
}

export function NetworkCard() {
  const [note, setNote] = useState<NetworkNote>();
  const [isBusy, setBusy] = useState(true);
  useEffect(
    () =>
      void networkNote()
        .then(setNote)
        .finally(() => setBusy(false)),
    [],
  );
  const load = (files: File[]) => {
    dismiss();
    setBusy(true);
    void adopt(files)
      .then(setNote, (error) =>
        complain(t().cannotOpen(files.map(({ name }) => name).join(", ")), error),
      )
      .finally(() => setBusy(false));
  };
  useEffect(() => {
    // On this screen a dropped file is a network, and no record.
    const onDrop = (event: DragEvent) => {
      event.preventDefault();
      event.stopPropagation();
      load([...(event.dataTransfer?.files ?? [])]);
    };
    document.addEventListener("drop", onDrop);
    return () => document.removeEventListener("drop", onDrop);
  });
  const text = note ? `${note.file}: ${note.description}` : words().builtIn;
  return (
    <section class="card">
      <h2>{words().network}</h2>
      <Status text={isBusy ? words().checking : text} tone={isBusy ? "busy" : note && "good"} />
      <p class="faint">{words().networkHelp}</p>
      <div class="actions">
        <FileButton label={words().chooseNetwork} onFiles={load} />
        {note && (
          <Button onClick={() => forgetNetwork().then(() => setNote(undefined))}>
            {words().useBuiltIn}
          </Button>
        )}
      </div>
    </section>
  );
}
