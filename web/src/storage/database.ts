// What is kept on the device. docs/app.md gives the format.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { NetworkFiles } from "yomikiri";
import { type Bilingual, t } from "../words.ts";

/** Raise it, and migrate in `upgrade`, when a stored shape changes. */
const VERSION = 1;

export interface Label {
  title: Bilingual;
  detail: Bilingual;
  isDone?: boolean;
}

/** What a list needs of a game, a review or a problem. */
export interface Entry extends Label {
  id: string;
  kind: string;
  revision: number;
  updated: number;
}

export interface NetworkNote {
  file: string;
  description: string;
}

interface Schema extends DBSchema {
  entries: { key: string; value: Entry };
  bodies: { key: string; value: unknown };
  network: { key: "note" | "files"; value: NetworkNote | NetworkFiles };
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function open() {
  try {
    const opened = await openDB<Schema>("yomikiri", VERSION, {
      upgrade(fresh) {
        fresh.createObjectStore("entries", { keyPath: "id" });
        fresh.createObjectStore("bodies");
        fresh.createObjectStore("network");
      },
      blocking() {
        opened.close();
        opening = undefined;
      },
      terminated: () => (opening = undefined),
    });
    return opened;
  } catch (error) {
    throw (error as Error).name === "VersionError" ? new Error(t().newerStorage) : error;
  }
}

export const database = () => (opening ??= open());
