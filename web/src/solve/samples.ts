// Random positions that the solver found sound, with no piece that is not needed.
export const SAMPLES = [
  { plies: 1, sfen: "9/6+BSk/9/9/9/9/9/9/9 b N2rb4g3s3n4l18p 1" },
  { plies: 1, sfen: "6k2/5P2R/9/9/7L1/9/9/9/9 b r2b4g4s4n3l17p 1" },
  { plies: 1, sfen: "8k/5+R3/4p4/6r2/4g4/9/9/9/9 b S2b3g3s4n4l17p 1" },
  { plies: 7, sfen: "6k2/9/4+P1S2/6+P2/9/9/9/9/9 b 2r2b4g3s4n4l16p 1" },
  { plies: 7, sfen: "5+B3/6B1k/9/6s2/9/9/9/9/9 b G2r3g3s4n4l18p 1" },
];
