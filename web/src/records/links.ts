// Links that hold a whole game or a position. It is all after the "#", which no server gets.
import type { GameRecord } from "yomikiri";
import { rules } from "../engine.ts";
import { type Query, address } from "../route.ts";
import { t } from "../words.ts";

/** Records are read on the page's own thread, which more than this would hold up. */
export const MOST_RECORD_MIB = 2;

export function checkSize(bytes: number) {
  if (bytes > MOST_RECORD_MIB * 2 ** 20) throw new RangeError(t().tooLarge(MOST_RECORD_MIB));
}

export const linkTo = (query: Query) => new URL(address("open", "", query), location.href).href;

/** KIF, deflated, in Base64 for addresses. */
export async function packGame(record: GameRecord) {
  const stream = new Blob([rules.writeGame(record, "kifu")]).stream();
  const packed = await new Response(
    stream.pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const text = Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join("");
  return btoa(text).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function unpackGame(text: string) {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  try {
    const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) =>
      c.charCodeAt(0),
    );
    const write = (part: Uint8Array<ArrayBuffer>) => {
      checkSize((size += part.length));
      parts.push(part);
    };
    await new Blob([bytes])
      .stream()
      .pipeThrough(new DecompressionStream("deflate"))
      .pipeTo(new WritableStream({ write }));
  } catch (error) {
    throw error instanceof RangeError ? error : new Error(t().badLink);
  }
  return new Blob(parts);
}
