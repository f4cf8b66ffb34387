// Fuzzes the readers of every JSON and XML format.
#include "import_harness.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    fuzz::load_text({data, size}, {flipbook::formats::json, flipbook::formats::xml, flipbook::formats::image});
    return 0;
}
