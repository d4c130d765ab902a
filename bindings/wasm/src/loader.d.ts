// The loader that Emscripten writes. native/host.js calls `receive` and `isStopped`.
export interface Loaded {
  HEAPU8: Uint8Array;
  _yomikiri_input(slot: number, length: number): number;
  _yomikiri_call(): void;
}

export default function instantiate(options: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance) => void,
  ): void;
  receive(kind: number, bytes: Uint8Array<ArrayBuffer>): void;
  isStopped(): boolean | Promise<boolean>;
}): Promise<Loaded>;
