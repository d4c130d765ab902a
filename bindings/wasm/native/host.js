// What the C++ imports. Emscripten copies these functions into its loader, where `Module` holds the
// options that src/core.ts passes.
/* global addToLibrary, Module, HEAPU8, UTF8ToString */
addToLibrary({
  host_send: (kind, bytes, length) => Module["receive"](kind, HEAPU8.slice(bytes, bytes + length)),

  host_is_stopped: () => Module["isStopped"](),

  host_decode__deps: ["$UTF8ToString"],
  host_decode: (name, start, length) => {
    const encoding = UTF8ToString(name);
    const bytes = HEAPU8.slice(start, start + length);
    if (encoding.startsWith("UTF-32")) {
      const code = new DataView(bytes.buffer).getUint32(0, encoding.endsWith("LE"));
      return code > 0x10ffff || code >> 11 === 0x1b ? 0 : code;
    }
    const label = { CP932: "shift_jis", "EUC-JP-MS": "euc-jp" }[encoding] ?? encoding;
    const decoder = ((Module["decoders"] ??= {})[label] ??= new TextDecoder(label, {
      ignoreBOM: true,
    }));
    const characters = [...decoder.decode(bytes)];
    return characters.length === 1 && characters[0] !== "\ufffd" ? characters[0].codePointAt(0) : 0;
  },
});
