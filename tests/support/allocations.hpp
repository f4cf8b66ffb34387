// Counts heap allocations by replacing the global operator new. Only one source file of a program may include this.
#pragma once
#include <cstddef>
#include <cstdlib>
#include <new>

inline thread_local std::size_t allocations_so_far = 0;
inline thread_local std::size_t bytes_allocated_so_far = 0;

// A replacement may not be inline; and if it were inlined, g++ would take this malloc and free for a mismatch.
// NOLINTBEGIN(misc-definitions-in-headers)
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations_so_far;
    bytes_allocated_so_far += size;
    return std::malloc(size == 0 ? 1 : size);
}

[[gnu::noinline]] void* operator new(std::size_t size) {
    void* memory = operator new(size, std::nothrow);
    if (!memory) std::abort();
    return memory;
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
// NOLINTEND(misc-definitions-in-headers)

template <class Work>
std::size_t allocations_in(const Work& work) {
    const std::size_t before = allocations_so_far;
    work();
    return allocations_so_far - before;
}
