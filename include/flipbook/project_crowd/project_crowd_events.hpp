// The markers and finishes of a `ProjectCrowd`'s update.
#pragma once
#include <cstddef>

#include "../core/base/config.hpp"
#include "../core/base/end_sentinel.hpp"
#include "../crowd/crowd_events.hpp"
#include "kind_table.hpp"

namespace flipbook {

class ProjectCrowd;

/// A reusable buffer for the events of one `ProjectCrowd::update`, as `CrowdEvents` is for a `Crowd`. An event's `id`
/// and `frame_index` are those of its kind's own set. A loop over it may add, remove and control sprites, and may poll
/// the project: the buffer keeps the data of its last update alive. An event that you
/// copy out is valid until the buffer's next update.
class ProjectCrowdEvents {
public:
    /// An input iterator that gives the events by value. The next update of the buffer invalidates it.
    class Iterator {
    public:
        /// The type of the events.
        using value_type = CrowdEvent<>;
        /// Required of every iterator.
        using difference_type = std::ptrdiff_t;

        /// The current event.
        [[nodiscard]] FLIPBOOK_DETAIL_INLINE value_type operator*() const noexcept {
            const CrowdEvent<int> event = *merged_;
            const detail::MergedAnimation& animation = animations_[event.id];
            return {{.kind = event.kind,
                     .id = animation.name,
                     .step = event.step,
                     .frame_index = event.frame_index - animation.first_frame,
                     .name = event.name,
                     .ago = event.ago,
                     .detail_location = event.detail_location},
                    event.sprite};
        }

        /// Moves to the next event.
        FLIPBOOK_DETAIL_INLINE Iterator& operator++() noexcept {
            ++merged_;
            return *this;
        }
        /// Moves to the next event.
        void operator++(int) noexcept { ++*this; }
        /// Whether there are no more events.
        [[nodiscard]] bool operator==(detail::EndSentinel end) const noexcept { return merged_ == end; }

    private:
        friend ProjectCrowdEvents;

        CrowdEvents<int>::Iterator merged_;
        const detail::MergedAnimation* animations_ = nullptr;
    };

    /// An iterator at the first event. The buffer can be read any number of times.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Iterator begin() const noexcept {
        Iterator first;
        first.merged_ = merged_.begin();
        if (table_.get() != nullptr) first.animations_ = table_->animations.data();
        return first;
    }

    /// What an iterator equals after the last event.
    [[nodiscard]] detail::EndSentinel end() const noexcept { return {}; }
    /// Whether no sprite passed a marker or finished.
    [[nodiscard]] bool empty() const noexcept { return merged_.empty(); }
    /// Sets memory aside, so that no update of this many sprites allocates. Without it the buffer grows as needed.
    void reserve(int sprites) { merged_.reserve(sprites); }

private:
    friend ProjectCrowd;

    CrowdEvents<int> merged_;
    /// It says what the ids in `merged_` stand for.
    detail::SharedPtr<detail::KindTable> table_;
};

} // namespace flipbook
