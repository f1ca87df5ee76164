#include "fuzz/properties.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    statewalk::fuzz::tryInput({bytes, size});
    return 0;
}
