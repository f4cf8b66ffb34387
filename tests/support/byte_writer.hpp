// Little-endian fields, for tests that make binary files.
#pragma once
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <vector>

namespace support {

using Bytes = std::vector<std::uint8_t>;

struct ByteWriter {
    Bytes bytes{};

    ByteWriter& u8(std::initializer_list<std::int64_t> values) { return put(values, 1); }
    ByteWriter& u16(std::initializer_list<std::int64_t> values) { return put(values, 2); }
    ByteWriter& u32(std::initializer_list<std::int64_t> values) { return put(values, 4); }
    ByteWriter& pad(std::size_t count) { return add(Bytes(count, 0)); }
    ByteWriter& letters(std::string_view text) { return add(Bytes(text.begin(), text.end())); }

    ByteWriter& add(const Bytes& more) {
        for (const std::uint8_t byte : more) bytes.push_back(byte);
        return *this;
    }

    ByteWriter& put(std::initializer_list<std::int64_t> values, int width) {
        for (const std::int64_t value : values)
            for (int i = 0; i < width; ++i) bytes.push_back(static_cast<std::uint8_t>(value >> (8 * i)));
        return *this;
    }
};

template <class Container>
std::int64_t length_of(const Container& items) {
    return static_cast<std::int64_t>(items.size());
}

} // namespace support
