export const SAMPLES: { plies: number; sfen: string }[] = [
  { plies: 3, sfen: "3sks3/9/4S4/9/9/8B/9/9/9 b S2rb4g4n4l18p 1" },
];
