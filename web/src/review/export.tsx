import { useEffect, useState } from "preact/hooks";
import type { GameRecord, RecordFormat } from "yomikiri";
import { rules } from "../engine.ts";
import { linkTo, packGame } from "../records/links.ts";
import { setting } from "../storage/settings.ts";
import { Button, Dialog, Select, Status, Switch, type Tone } from "../ui/controls.tsx";
import { CopyField } from "../ui/copy-field.tsx";
import { causeOf } from "../ui/notices.tsx";
import { t } from "../words.ts";
import { type Study, withNotes } from "./study.ts";
import { words } from "./words.ts";

const FORMATS: Record<RecordFormat, string> = {
  kif: "KIF (Shift_JIS)",
  kifu: "KIF (UTF-8)",
  ki2: "KI2 (Shift_JIS)",
  ki2u: "KI2 (UTF-8)",
  csa: "CSA",
  jkf: "JKF",
  usi: "USI",
};
const chosenFormat = setting("format", Object.keys(FORMATS) as RecordFormat[], "kifu");

type Send = (record: GameRecord, format: RecordFormat, warn: (text: string) => void) => unknown;

const download: Send = (record, format, warn) => {
  const parts = [record.headers?.開始日時?.slice(0, 10), record.black, record.white];
  const name =
    parts
      .filter(Boolean)
      .join(" ")
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .slice(0, 80) || "game";
  const href = URL.createObjectURL(
    new Blob([rules.writeGame(record, format, warn)], { type: "application/octet-stream" }),
  );
  Object.assign(document.createElement("a"), { href, download: `${name}.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
};

const copy: Send = (record, format, warn) => {
  const inUtf8 = format === "kif" ? "kifu" : format === "ki2" ? "ki2u" : format;
  return navigator.clipboard.writeText(
    new TextDecoder().decode(rules.writeGame(record, inUtf8, warn)),
  );
};

interface Props {
  study: Study;
  move: string;
  sfen?: string;
  onClose: () => void;
}

export function ExportDialog({ study: { record, review }, move, sfen, onClose }: Props) {
  const [hasNotes, setHasNotes] = useState(false);
  const [status, setStatus] = useState<{ text: string; tone?: Tone }>();
  const [game, setGame] = useState("");
  const fail = (error: unknown) =>
    setStatus({ text: `${words().cannotWrite} ${causeOf(error)}`, tone: "bad" });
  useEffect(() => void packGame(record).then(setGame, fail), [record]);

  const send = async (how: Send) => {
    const warnings: string[] = [];
    try {
      await how(
        hasNotes && review ? withNotes(record, review.notes) : record,
        chosenFormat.value,
        (text) => warnings.push(text),
      );
      if (warnings.length > 0)
        return setStatus({ text: `${words().leftOut} ${warnings.join(" ")}` });
      setStatus(how === copy ? { text: t().copied, tone: "good" } : undefined);
    } catch (error) {
      fail(error);
    }
  };
  const format = chosenFormat.value;
  return (
    <Dialog title={words().saveOrShare} onClose={onClose}>
      <Select label={words().format} setting={chosenFormat} names={FORMATS} />
      {(format === "csa" || format === "usi") && <p class="faint">{words().mainLineOnly}</p>}
      {review && !review.wasStopped && (
        <Switch label={words().withReview} checked={hasNotes} onChange={setHasNotes} />
      )}
      <div class="actions">
        <Button primary icon="save" onClick={() => send(download)}>
          {words().download}
        </Button>
        <Button onClick={() => send(copy)}>{words().copyRecord}</Button>
      </div>
      {status && <Status {...status} />}
      <CopyField label={words().gameLink} text={game && linkTo({ move, game })} />
      {sfen && <CopyField label={words().positionLink} text={linkTo({ position: sfen })} />}
      {sfen && <CopyField label="SFEN" text={sfen} />}
    </Dialog>
  );
}
