import { useEffect, useState } from "preact/hooks";
import { settings } from "../storage/settings.ts";
import { Segments, Switch } from "../ui/controls.tsx";
import { t } from "../words.ts";
import { NetworkCard } from "./network.tsx";
import { words } from "./words.ts";

export function SettingsScreen() {
  const [isOffline, setOffline] = useState(false);
  useEffect(() => void navigator.serviceWorker?.ready.then(() => setOffline(true)), []);
  const { language, theme, script, notation, sound } = settings;
  return (
    <main class="sheet">
      <section class="card">
        <h1>{t().sections.settings}</h1>
        <Segments
          label={words().language}
          setting={language}
          names={{ en: "English", ja: "日本語" }}
        />
        <Segments label={words().theme} setting={theme} names={words().themes} />
        <Segments label={words().script} setting={script} names={words().scripts} />
        <Segments label={words().notation} setting={notation} names={words().notations} />
        <Switch
          label={words().sound}
          checked={sound.value === "on"}
          onChange={(isOn) => (sound.value = isOn ? "on" : "off")}
        />
      </section>
      <NetworkCard />
      <section class="card">
        <h2>{words().device}</h2>
        <p>{words().privacy}</p>
        <p>{isOffline ? words().offline : words().notOffline}</p>
        <p class="faint">{words().keys}</p>
      </section>
    </main>
  );
}
