// Measures and trims the memory of a clip set's tables.
#pragma once
#include <cstdint>
#include <string>

namespace flipbook::detail {

/// Returns the bytes that the items of some vectors take.
template <class... Vectors>
[[nodiscard]] std::int64_t bytes_of(const Vectors&... vectors) noexcept {
    return static_cast<std::int64_t>(((vectors.size() * sizeof(typename Vectors::value_type)) + ...));
}

/// Returns the bytes that a string keeps on the heap. A short one keeps none.
[[nodiscard]] inline std::int64_t text_bytes_of(const std::string& text) noexcept {
    return text.capacity() > std::string().capacity() ? static_cast<std::int64_t>(text.capacity() + 1) : 0;
}

/// Frees the spare capacity of some vectors, so that `bytes_of` is all that they keep on the heap.
template <class... Vectors>
void shrink_all(Vectors&... vectors) {
    // A copy has no spare room. libstdc++'s `shrink_to_fit` does nothing when exceptions are off.
    ((vectors = Vectors(vectors)), ...);
}

} // namespace flipbook::detail
