# A script: writes OUTPUT, a source file in which FUNCTION returns the bytes of INPUT. One string
# literal compiles in a moment, where a list of numbers takes many seconds.
file(READ ${INPUT} hex HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
file(WRITE ${OUTPUT} "#include <string_view>
namespace yomikiri {
std::string_view ${FUNCTION}() {
  static const char bytes[] = \"${escaped}\";
  return {bytes, sizeof bytes - 1};
}
}
")
