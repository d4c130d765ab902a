#include "shogi/zobrist.h"

namespace yomikiri {

constinit const Zobrist<std::uint64_t> kZobrist(1);

}  // namespace yomikiri
