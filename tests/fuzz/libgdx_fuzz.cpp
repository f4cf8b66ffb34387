// Fuzzes the libGDX and Spine atlas parser, and the decoding of text.
#include "import_harness.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    fuzz::load_text({data, size}, {flipbook::formats::libgdx});
    return 0;
}
