// What is saved on the device: its lists, and the opening of one thing.
import type { FunctionComponent } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { address, section } from "../route.ts";
import type { Entry } from "../storage/database.ts";
import { type Kind, Saved, isSaving, listSaved, removeSaved } from "../storage/saved.ts";
import { settings } from "../storage/settings.ts";
import { t } from "../words.ts";
import { Button, Marked } from "./controls.tsx";
import { Icon } from "./icon.tsx";
import { causeOf, complain, notify } from "./notices.tsx";

const FIRST_FEW = 6;

export function useEntries(kind: string) {
  const [entries, setEntries] = useState<Entry[]>([]);
  const busy = isSaving.value;
  useEffect(() => {
    const read = () =>
      void listSaved(kind).then(setEntries, (error) => complain(t().cannotShow, error));
    if (!busy) read();
    addEventListener("focus", read); // Another tab may have been at work.
    return () => removeEventListener("focus", read);
  }, [kind, busy]);
  return entries;
}

export function Library<Body>({
  kind,
  title,
  entries,
}: {
  kind: Kind<Body>;
  title: string;
  entries: Entry[];
}) {
  const [showsAll, setShowsAll] = useState(false);
  if (entries.length === 0) return null;
  const language = settings.language.value;
  const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  const remove = async (id: string) => notify(t().removed, await removeSaved(kind, id));
  return (
    <section class="card library">
      <h2>{title}</h2>
      <ul>
        {entries
          .slice(0, showsAll ? undefined : FIRST_FEW)
          .map(({ id, title, detail, updated }) => (
            <li key={id}>
              <a href={address(kind.name, id)}>
                <b>
                  <Marked text={title[language]} />
                </b>
                <small>
                  {[detail[language], dates.format(updated)].filter(Boolean).join(" · ")}
                </small>
              </a>
              <Button
                icon="trash"
                label={`${t().remove}: ${title[language]}`}
                onClick={() => remove(id)}
              />
            </li>
          ))}
      </ul>
      {!showsAll && entries.length > FIRST_FEW && (
        <Button onClick={() => setShowsAll(true)}>{t().showAll}</Button>
      )}
    </section>
  );
}

export const Missing = ({ cause, title = t().cannotShow }: { cause: unknown; title?: string }) => (
  <main class="sheet">
    <div class="card" role="alert">
      <h1>{title}</h1>
      <p>{causeOf(cause)}</p>
      <a class="button" href={address(section.value)}>
        <Icon name="back" />
        {t().sections[section.value]}
      </a>
    </div>
  </main>
);

interface OpenedProps<Body> {
  kind: Kind<Body>;
  id: string;
  screen: FunctionComponent<{ saved: Saved<Body> }>;
}

export function Opened<Body>({ kind, id, screen: Screen }: OpenedProps<Body>) {
  const [found, setFound] = useState<{ id: string; saved?: Saved<Body>; cause?: unknown }>();
  // One that became a copy has a new id, and stays open.
  const isCurrent = (found?.saved?.id ?? found?.id) === id;
  useLayoutEffect(() => {
    if (isCurrent) return;
    let isWanted = true;
    Saved.open(kind, id).then(
      (saved) => isWanted && setFound({ id, saved }),
      (cause: unknown) => isWanted && setFound({ id, cause }),
    );
    return () => void (isWanted = false);
  }, [kind, id, isCurrent]);
  if (!found || !isCurrent) return null;
  return found.saved ? (
    <Screen key={found.id} saved={found.saved} />
  ) : (
    <Missing cause={found.cause ?? t().notHere} />
  );
}
