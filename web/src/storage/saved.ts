// Games, reviews and problems, each saved as it changes. A tab never writes over what another has
// written since it looked: it goes on with a copy.
import { type Signal, computed, signal } from "@preact/signals";
import { address, go, route } from "../route.ts";
import { complain, notify } from "../ui/notices.tsx";
import { t } from "../words.ts";
import { type Entry, type Label, database } from "./database.ts";

export interface Kind<Body> {
  /** Also the name of its screen. */
  name: string;
  label(body: Body): Label;
}

const pendingWrites = signal(0);
export const isSaving = computed(() => pendingWrites.value > 0);

let writes: Promise<unknown> = Promise.resolve();

/** Those whose last change is not in the database, or not yet. */
const unsaved = new Map<string, unknown>();

function enqueue(write: () => Promise<void>) {
  pendingWrites.value++;
  writes = writes
    .then(write)
    .catch((error: unknown) => complain(t().cannotSave, error))
    .finally(() => pendingWrites.value--);
}

const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export class Saved<Body> {
  id: string;
  #kind: Kind<Body>;
  #body: Signal<Body>;
  #revision: number;
  #written?: Body;

  private constructor(kind: Kind<Body>, id: string, body: Body, revision: number) {
    this.id = id;
    this.#kind = kind;
    this.#body = signal(body);
    this.#revision = revision;
  }

  static create<Body>(kind: Kind<Body>, body: Body, id = newId()) {
    const saved = new Saved(kind, id, body, 0);
    saved.update({});
    return saved;
  }

  static async open<Body>(kind: Kind<Body>, id: string) {
    const known = unsaved.get(id) as Saved<Body> | undefined;
    if (known) return known.#kind === kind ? known : undefined;
    const transaction = (await database()).transaction(["entries", "bodies"]);
    const entry = await transaction.objectStore("entries").get(id);
    const body = (await transaction.objectStore("bodies").get(id)) as Body;
    return entry?.kind === kind.name ? new Saved(kind, id, body, entry.revision) : undefined;
  }

  get value() {
    return this.#body.value;
  }

  get address() {
    return address(this.#kind.name, this.id);
  }

  update(change: Partial<Body>) {
    this.#body.value = { ...this.#body.peek(), ...change };
    unsaved.set(this.id, this);
    enqueue(() => this.#write());
  }

  async #write() {
    const body = this.#body.peek();
    if (body === this.#written) return;
    const label = this.#kind.label(body);
    const transaction = (await database()).transaction(["entries", "bodies"], "readwrite");
    const found = await transaction.objectStore("entries").get(this.id);
    const id = found && found.revision !== this.#revision ? newId() : this.id;
    const revision = this.#revision + 1;
    const entry = { ...label, id, kind: this.#kind.name, revision, updated: Date.now() };
    await Promise.all([
      transaction.objectStore("entries").put(entry),
      transaction.objectStore("bodies").put(body, id),
      transaction.done,
    ]);
    this.#revision = revision;
    this.#written = body;
    if (body === this.#body.peek() || id !== this.id) unsaved.delete(this.id);
    if (id !== this.id) this.#becomeCopy(id);
  }

  #becomeCopy(id: string) {
    const { screen, id: shown, query } = route.peek();
    const isShown = shown === this.id;
    this.id = id;
    if (isShown) go(address(screen, id, query), "replace");
    notify(t().keptAsCopy);
  }
}

/** The latest first. */
export async function listSaved(kind: string): Promise<Entry[]> {
  await writes;
  const entries = await (await database()).getAll("entries");
  return entries.filter((entry) => entry.kind === kind).sort((a, b) => b.updated - a.updated);
}

/** Returns what brings it back. */
export async function removeSaved<Body>(kind: Kind<Body>, id: string) {
  const saved = await Saved.open(kind, id);
  enqueue(async () => {
    const transaction = (await database()).transaction(["entries", "bodies"], "readwrite");
    await Promise.all([
      transaction.objectStore("entries").delete(id),
      transaction.objectStore("bodies").delete(id),
      transaction.done,
    ]);
  });
  return () => saved && Saved.create(kind, saved.value, id);
}
