import { effect } from "@preact/signals";
import { render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { gameKind } from "./play/game.ts";
import { PlayScreen } from "./play/screen.tsx";
import { NewGame } from "./play/setup.tsx";
import { OpenLink, watchDropsAndPastes } from "./records/arrivals.tsx";
import { ReviewHome } from "./review/home.tsx";
import { ReviewScreen } from "./review/screen.tsx";
import { studyKind } from "./review/study.ts";
import { type Section, addressOfSection, route, section } from "./route.ts";
import { SettingsScreen } from "./settings/screen.tsx";
import { Editor } from "./solve/editor.tsx";
import { SolveHome } from "./solve/home.tsx";
import { problemKind } from "./solve/problem.ts";
import { SolveScreen } from "./solve/screen.tsx";
import { isSaving } from "./storage/saved.ts";
import { settings } from "./storage/settings.ts";
import { Icon } from "./ui/icon.tsx";
import { Missing, Opened } from "./ui/library.tsx";
import { Notices, complain, notify } from "./ui/notices.tsx";
import { t } from "./words.ts";

function Screen() {
  const { screen, id, query } = route.value;
  const [error] = useErrorBoundary() as [unknown, () => void];
  if (error) return <Missing cause={error} />;
  switch (screen) {
    case "review":
      return id ? <Opened kind={studyKind} id={id} screen={ReviewScreen} /> : <ReviewHome />;
    case "solve":
      return id ? <Opened kind={problemKind} id={id} screen={SolveScreen} /> : <SolveHome />;
    case "edit":
      return <Editor />;
    case "open":
      return <OpenLink query={query} />;
    case "settings":
      return <SettingsScreen />;
    default:
      return id ? <Opened kind={gameKind} id={id} screen={PlayScreen} /> : <NewGame />;
  }
}

function Tab({ name }: { name: Section }) {
  return (
    <a
      class={`tab ${name}`}
      href={addressOfSection(name)}
      aria-current={section.value === name && "page"}
    >
      <Icon name={name} />
      <span>{t().sections[name]}</span>
    </a>
  );
}

function App() {
  const { screen, id } = route.value;
  return (
    <div class="screen">
      <header class="bar">
        <span class="brand">
          <img src="./icon.svg" alt="" width="28" height="28" />
          <span>{t().name}</span>
        </span>
        <nav>
          <Tab name="play" />
          <Tab name="review" />
          <Tab name="solve" />
          <Tab name="settings" />
        </nav>
      </header>
      <Screen key={screen + Boolean(id)} />
      <Notices />
    </div>
  );
}

async function keepForOffline() {
  const registration = await navigator.serviceWorker.register("./service-worker.js");
  if (registration.waiting && registration.active) notify(t().newVersion);
}

export function start() {
  effect(() => {
    const root = document.documentElement;
    root.lang = settings.language.value;
    root.dataset.theme = settings.theme.value;
    root.toggleAttribute("data-saving", isSaving.value);
    document.title = `${t().sections[section.value]} · ${t().name}`;
  });
  addEventListener("unhandledrejection", ({ reason }) => complain(t().failed, reason));
  watchDropsAndPastes();
  render(<App />, document.body);
  // By plain HTTP from another machine there is no service worker. The settings then say so.
  if (import.meta.env.PROD) keepForOffline().catch(() => {});
}
