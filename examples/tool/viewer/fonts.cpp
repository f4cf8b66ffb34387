#include "fonts.hpp"

namespace tool {

void need_glyphs(std::string_view /*words*/) {}

} // namespace tool
