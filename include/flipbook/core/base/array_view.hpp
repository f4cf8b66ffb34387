// A read-only view of an array. It stands in for `std::span`, each kind of which adds to the time to compile flipbook.
#pragma once
#include <cstddef>

namespace flipbook::detail {

/// Refers to consecutive elements that something else owns.
template <class T>
class ArrayView {
public:
    constexpr ArrayView() noexcept = default;
    constexpr ArrayView(const T* first, std::size_t count) noexcept : first_(first), count_(count) {}
    /// Views a vector, an array or a span, which must outlive the view.
    template <class Container>
    constexpr ArrayView(const Container& all) noexcept : ArrayView(all.data(), all.size()) {}

    [[nodiscard]] constexpr const T* begin() const noexcept { return first_; }
    [[nodiscard]] constexpr const T* end() const noexcept { return first_ + count_; }
    [[nodiscard]] constexpr std::size_t size() const noexcept { return count_; }
    [[nodiscard]] constexpr bool empty() const noexcept { return count_ == 0; }
    [[nodiscard]] constexpr const T& operator[](std::size_t index) const noexcept { return first_[index]; }

private:
    const T* first_ = nullptr;
    std::size_t count_ = 0;
};

} // namespace flipbook::detail
