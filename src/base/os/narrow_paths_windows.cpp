// The standard library of g++ 12.2 writes a path's narrow form in UTF-8, but reads it in the C
// locale (GCC bug 95048). The linker sends that one reading here; see cmake/Compiler.cmake.
#include <codecvt>

extern "C" std::codecvt_base::result yomikiri_read_narrow_path(
    const void* /*this*/, std::mbstate_t& state, const char* from, const char* from_end,
    const char*& from_next, wchar_t* to, wchar_t* to_end,
    wchar_t*& to_next) __asm__("__wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_");

std::codecvt_base::result yomikiri_read_narrow_path(const void*, std::mbstate_t& state,
                                                    const char* from, const char* from_end,
                                                    const char*& from_next, wchar_t* to,
                                                    wchar_t* to_end, wchar_t*& to_next) {
  return std::codecvt_utf8_utf16<wchar_t>().in(state, from, from_end, from_next, to, to_end,
                                               to_next);
}
