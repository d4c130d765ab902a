import "#page/styles/base.css";
import "#page/styles/board.css";
import "#page/styles/layout.css";
import "#page/styles/notes.css";
import "./styles/controls.css";
import "./styles/screens.css";

const loading = document.getElementById("loading")!;

// The app waits for the engine as it is imported, so this is where a failure to load it shows.
import("./app.tsx").then(
  ({ start }) => {
    loading.remove();
    start();
  },
  (error: unknown) => {
    loading.textContent = `Yomikiri could not start. 起動できませんでした。 ${String(error)}`;
  },
);
