// The user's own network. Its note is apart, so that naming it does not read it.
import type { NetworkFiles } from "yomikiri";
import { type NetworkNote, database } from "./database.ts";

const read = (key: "note" | "files") =>
  database().then(
    (opened) => opened.get("network", key),
    () => undefined, // Without storage there is none.
  );

export const storedNetwork = () => read("files") as Promise<NetworkFiles | undefined>;
export const networkNote = () => read("note") as Promise<NetworkNote | undefined>;

export async function storeNetwork(note: NetworkNote, files: NetworkFiles) {
  const { store, done } = (await database()).transaction("network", "readwrite");
  await Promise.all([store.put(note, "note"), store.put(files, "files"), done]);
}

export const forgetNetwork = async () => (await database()).clear("network");
