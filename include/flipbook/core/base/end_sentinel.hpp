// The end of a range whose length is not known in advance.
#pragma once

namespace flipbook::detail {

/// What `end()` returns in each of the library's ranges. Their iterators know by themselves when they are done.
struct EndSentinel {};

} // namespace flipbook::detail
