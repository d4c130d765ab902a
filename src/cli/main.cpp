#include "cli/entry.h"

int main(int argc, char** argv) { return yomikiri_main(argc, argv); }
