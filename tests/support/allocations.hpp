// Counts heap allocations by replacing the global operator new. Only one source file of a program may include this.
#pragma once
#include <array>
#include <cstddef>
#include <cstdlib>
#include <new>

inline thread_local std::size_t allocations_so_far = 0;
inline thread_local std::size_t bytes_allocated_so_far = 0;

/// The blocks that this thread has allocated, and not yet freed, since `bytes_kept_by` began.
struct LiveBlocks {
    struct Block {
        const void* memory;
        std::size_t size;
    };
    std::array<Block, 4096> blocks{};
    std::size_t count = 0;

    void add(const void* memory, std::size_t size) noexcept {
        if (count == blocks.size()) std::abort();
        blocks[count++] = {memory, size};
    }

    void remove(const void* memory) noexcept {
        for (std::size_t index = count; index-- > 0;) {
            if (blocks[index].memory != memory) continue;
            blocks[index] = blocks[--count];
            return;
        }
    }
};

inline thread_local LiveBlocks* live_blocks = nullptr;

// A replacement may not be inline; and if it were inlined, g++ would take this malloc and free for a mismatch.
// NOLINTBEGIN(misc-definitions-in-headers)
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations_so_far;
    bytes_allocated_so_far += size;
    void* memory = std::malloc(size == 0 ? 1 : size);
    if (live_blocks) live_blocks->add(memory, size);
    return memory;
}

[[gnu::noinline]] void* operator new(std::size_t size) {
    void* memory = operator new(size, std::nothrow);
    if (!memory) std::abort();
    return memory;
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    if (live_blocks) live_blocks->remove(memory);
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    if (live_blocks) live_blocks->remove(memory);
    std::free(memory);
}
// NOLINTEND(misc-definitions-in-headers)

template <class Work>
std::size_t allocations_in(const Work& work) {
    const std::size_t before = allocations_so_far;
    work();
    return allocations_so_far - before;
}

/// Returns the bytes on the heap that the result of `make()` keeps.
template <class Make>
std::size_t bytes_kept_by(const Make& make) {
    LiveBlocks live;
    live_blocks = &live;
    [[maybe_unused]] const auto result = make();
    live_blocks = nullptr;
    std::size_t bytes = 0;
    for (std::size_t index = 0; index < live.count; ++index) bytes += live.blocks[index].size;
    return bytes;
}
