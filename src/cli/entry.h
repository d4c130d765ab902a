#pragma once

// The whole program. A release's launcher finds it by this name in the module that suits the CPU.
#if defined(_WIN32)
extern "C" [[gnu::dllexport]] int yomikiri_main(int argc, char** argv);
#else
extern "C" [[gnu::visibility("default")]] int yomikiri_main(int argc, char** argv);
#endif
