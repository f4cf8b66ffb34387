// Writing a crowd as bytes and reading it back. docs/crowds.md gives the layout.
#pragma once
#include <cstdint>

#include "../core/base/array_view.hpp"
#include "../core/base/result.hpp"
#include "../core/base/saved_bytes.hpp"
#include "../core/timeline/playhead_io.hpp"
#include "handle_table.hpp"
#include "playhead_arrays.hpp"

namespace flipbook::detail {

inline constexpr SavedKind saved_crowd{"FBCR", 1, "a crowd"};

inline void write_crowd(SaveWriter& out, const PlayheadArrays& heads, const HandleTable& handles,
                        const RetimeOptions& options) {
    handles.write(out);
    out.put<std::int32_t>(heads.size());
    for (int index = 0; index < heads.size(); ++index) write_playhead(out, heads.load(index), options);
}

/// Fills `heads` and `handles`, which must be empty. After an error they must be thrown away.
inline Result<void> read_crowd(ArrayView<std::uint8_t> bytes, PlayheadArrays& heads, HandleTable& handles) {
    SaveReader in(bytes, saved_crowd);
    const int handle_count = handles.read(in, bytes.size());
    const int count = in.take<std::int32_t>("a number of sprites", 0, handle_count);
    heads.reserve(count);
    for (int index = 0; index < count; ++index) {
        const Playhead head = read_playhead(in, heads.compiled);
        if (head.empty()) in.refuse("expected an animation, found none");
        if (head.queue_size() > 1) in.refuse("expected at most one follow-up, found ", head.queue_size());
        if (!in.ok()) return fail("sprite ", index, ": ", in.finish().error().message);
        heads.push_back(head);
    }
    return in.finish();
}

} // namespace flipbook::detail
