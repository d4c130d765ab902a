#pragma once

// Inlines all that a hot function calls. Under the sanitizers that takes minutes to compile.
#if defined(YOMIKIRI_SANITIZED)
#define YOMIKIRI_FLATTEN
#else
#define YOMIKIRI_FLATTEN [[gnu::flatten]]
#endif
