// Random positions that the solver found sound.
export const SAMPLES = [
  { plies: 1, sfen: "9/6+BSk/9/9/9/9/9/9/9 b N2rb4g3s3n4l18p 1" },
  { plies: 1, sfen: "6k2/5P2R/9/9/7L1/9/9/9/9 b r2b4g4s4n3l17p 1" },
  { plies: 3, sfen: "9/9/6S1k/9/9/9/9/9/9 b 2G2r2b2g3s4n4l18p 1" },
  { plies: 3, sfen: "7lk/9/6+R2/8S/9/9/9/9/9 b Gr2b3g3s4n3l18p 1" },
  { plies: 3, sfen: "6ks1/9/5S3/9/9/9/9/9/9 b BS2rb4gs4n4l18p 1" },
  { plies: 3, sfen: "8S/8k/6S2/9/9/9/9/9/9 b G2r2b3g2s4n4l18p 1" },
  { plies: 5, sfen: "4B1k2/9/6G2/9/9/9/9/9/9 b 2rb3g4s4n4l18p 1" },
  { plies: 5, sfen: "8k/6sp1/9/7+R1/9/9/9/9/9 b 3Gr2bg3s4n4l17p 1" },
  { plies: 5, sfen: "5+B3/6+Bnk/9/6s2/9/9/9/9/9 b G2r3g3s3n4l18p 1" },
  { plies: 7, sfen: "6k2/9/4+P1S2/6+P2/9/9/9/9/9 b 2r2b4g3s4n4l16p 1" },
  { plies: 7, sfen: "5+B3/6B1k/9/6s2/9/9/9/9/9 b G2r3g3s4n4l18p 1" },
  { plies: 7, sfen: "8k/5+R1L1/8r/9/9/9/9/9/9 b S2b4g3s4n3l18p 1" },
];
