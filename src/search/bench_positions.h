#pragma once

#include <array>
#include <string_view>

namespace yomikiri::search {

// Openings, middle games and endings of engine games, then "matsuri", rich in captures and drops.
inline constexpr std::array<std::string_view, 15> kBenchPositions = {
    "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1",
    "ln1g1gsnl/1r1s2kb1/3p1p1p1/p1p1p1p1p/1p7/2PP4P/PPBSPPPP1/3R2KS1/LN1G1G1NL b - 21",
    "ln3gsnl/4g1k2/3p1plp1/p6rp/1SPP1SPN1/1P2P3P/P2S1PNP1/3BG1K2/1r3G2L b 4Pb 65",
    "1+B3g2l/4g1ks1/3p1pnp1/p5Prp/1SPP2lN1/1P2+rNS1P/P4PNP1/6BK1/5L2L w G2Pgs3p 86",
    "1+B3g1kl/4g4/3p2Pp1/p4p2p/1SPP5/1P3NS1P/P4PpP1/5R1K1/4+rL1BL b LP2g2s3n3p 107",
    "lnsgk1snl/1r4gb1/p1pppp1p1/6p1p/9/P8/1PPPPPP1P/1BG2S1R1/LNS1KG1NL b Pp 21",
    "ln1gk1snl/1r1s2g2/p1ppppp+B1/8p/7R1/P1P6/1P1PPPP1P/1SG2S2+b/LN2KG3 b 3Pnl 41",
    "lnsgk2G1/1r2l1s+R1/p1pppppb1/8p/9/P1P1L4/1P1PPPP1P/1SG2S2+b/LN2KG3 b N3Pn 55",
    "lnsgk4/4l2+R1/p1ppppGb1/8p/7r1/P1P1L4/1P1PPPP1P/1SG2S2+b/LN2KG3 w SN4Pn 60",
    "ln2k2nl/1r1sg1gb1/p3ppsp1/1ppp2p1p/7P1/2P3P1P/PPSPPP3/1BG1GS1R1/LN2K2NL b - 21",
    "l4k1n1/1r5g1/3sgpb1l/p1pp2pPP/1p2sL3/P1PPp1P1R/5PN2/1SG1GS3/LNBK5 w N2P2p 72",
    "l4k1n1/1r5g1/3sgpbpp/p1pp2p2/1p3L1R1/P1P1g1P2/3PBPN2/1SG6/LN1K5 b 2SNL4Pp 95",
    "l4k1n1/4r4/3sgp1Gp/pPpp2p2/1p2pL1Nb/P1P1S1P2/3PBP+l2/1SG6/LN1K5 b GS3Prnp 121",
    "lnsgkgs+R+B/4r2s1/pppp1p1Np/4p1p2/9/2P6/PP1+bPPP1P/9/L2GKGSNL b LPn2p 21",
    "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1",
};

}  // namespace yomikiri::search
