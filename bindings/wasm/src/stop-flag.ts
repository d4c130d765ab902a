// Tells a worker to stop while it is too busy to take messages.
//
// Node has shared memory. A page has it only with headers that a static host cannot send, so there
// the flag is a blob URL: the caller revokes it, and the worker's next request for it fails. The
// search thus runs as it does natively, and is never unwound.

export type StopFlag = Int32Array | string;

const POLL_MS = 20;

export function createFlag(): StopFlag {
  return typeof SharedArrayBuffer === "function"
    ? new Int32Array(new SharedArrayBuffer(4))
    : URL.createObjectURL(new Blob());
}

/** It also frees the flag. */
export function raise(flag: StopFlag): void {
  if (typeof flag === "string") URL.revokeObjectURL(flag);
  else Atomics.store(flag, 0, 1);
}

function isRaised(flag: StopFlag): boolean {
  if (typeof flag !== "string") return Atomics.load(flag, 0) !== 0;
  const request = new XMLHttpRequest();
  request.open("GET", flag, false);
  try {
    request.send();
  } catch {
    return true;
  }
  return request.status !== 200;
}

/** A test that is cheap enough to call all the time. */
export function watch(flag: StopFlag): () => boolean {
  let raised = false;
  let due = performance.now() + POLL_MS;
  return () => {
    if (!raised && performance.now() >= due) {
      raised = isRaised(flag);
      due = performance.now() + POLL_MS;
    }
    return raised;
  };
}
