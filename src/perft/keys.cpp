#include "perft/keys.h"

namespace yomikiri::perft {

constinit const Zobrist<Key> kKeys(0x7065726674);

}  // namespace yomikiri::perft
