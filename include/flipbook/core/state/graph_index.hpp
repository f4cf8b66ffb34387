// Works out in advance what a machine looks up: which states are inside a group, and which transitions leave a state.
//
// These are templates only so that code which builds no graph does not spend time compiling them.
#pragma once
#include <cstdint>
#include <cstdlib>

#include "compiled_graph.hpp"

namespace flipbook::detail {

/// Fills `depth_first` and each node's place in it. Members keep the order of their rows. A node whose parents form a
/// cycle is left out.
template <class Graph>
void index_nesting(Graph& graph) {
    using Indices = decltype(graph.depth_first);
    // The members of each group as a linked list. The extra entry of `first_member` lists the nodes with no parent.
    const int top = count_of(graph.nodes);
    Indices first_member(graph.nodes.size() + 1, -1);
    Indices next_member(graph.nodes.size(), -1);
    for (int state = top - 1; state >= 0; --state) {
        const int parent = graph.node(state).parent;
        int& first = at(first_member, parent < 0 ? top : parent);
        at(next_member, state) = first;
        first = state;
    }

    // Go down into a node's next member while it has one, and otherwise back up to its parent.
    for (int current = top;;) {
        if (const int member = at(first_member, current); member >= 0) {
            at(first_member, current) = at(next_member, member);
            at(graph.nodes, member).tree_begin = count_of(graph.depth_first);
            graph.depth_first.push_back(member);
            current = member;
        } else if (current != top) {
            at(graph.nodes, current).tree_end = count_of(graph.depth_first);
            current = graph.node(current).parent < 0 ? top : graph.node(current).parent;
        } else {
            return;
        }
    }
}

/// Ranks the transitions of a validated graph, and gives each state the sets of those that can leave it.
///
/// The sets are built as bits, 64 transitions at a time. A graph has at most 1,024 states, so even a transition from
/// every state costs at most 16 operations on words, and the work is linear in the size of the tables.
template <class Graph>
class TransitionIndexer {
public:
    explicit TransitionIndexer(Graph& graph) : graph_(graph) {}

    void build() {
        rank_transitions();
        for (int first = 0; first < count_of(graph_.ranked); first += ranks_per_block) {
            read_block(first);
            for (const int state : graph_.depth_first) add_block_to(state); // a group comes before its members
        }
        for (auto& node : graph_.nodes) {
            node.plain_list.emplace_back(); // the end of the chain
            node.watches_steps = node.has_at_end || node.has_window || node.has_variants();
            if (node.has_at_end || node.has_variants()) node.watched_kinds |= bit_of(EventKind::looped);
        }
    }

private:
    using Bits = std::uint64_t;

    void rank_transitions() {
        for (const CompiledTransition& transition : graph_.transitions) {
            const ErasedFunction<bool>* guard = transition.guard.get();
            graph_.ranked.push_back({guard ? guard->call : nullptr, guard, transition.window, &transition});
        }
        // Including <algorithm> for std::sort would slow down every file that includes flipbook.
        if (!graph_.ranked.empty())
            std::qsort(graph_.ranked.data(), graph_.ranked.size(), sizeof(RankedTransition), &compare_precedence);
    }

    static int compare_precedence(const void* left, const void* right) noexcept {
        const CompiledTransition* a = static_cast<const RankedTransition*>(left)->transition;
        const CompiledTransition* b = static_cast<const RankedTransition*>(right)->transition;
        if (a->priority != b->priority) return a->priority > b->priority ? -1 : 1;
        return int{a > b} - int{a < b}; // they lie in the order of their rows
    }

    /// Sorts the transitions of the block that starts at rank `first` by their sources and conditions.
    void read_block(int first) {
        block_ = {&at(graph_.ranked, first), min_of(count_of(graph_.ranked) - first, ranks_per_block)};
        from_node_.assign(graph_.nodes.size(), {0, block_.first});
        for (int index = 0; index < block_.size; ++index) {
            const CompiledTransition& transition = *block_.first[index].transition;
            const Bits bit = Bits{1} << index;
            for (const int source : transition.from) at(from_node_, source).bits |= bit;
            if (transition.from.empty()) block_.from_any |= bit;
            if (transition.trigger >= 0) block_.with_trigger |= bit;
            if (transition.at_end) block_.at_end |= bit;
            if (transition.has_window()) block_.with_window |= bit;
        }
    }

    void add_block_to(int state) {
        auto& node = at(graph_.nodes, state);
        Bits& bits = at(from_node_, state).bits;
        bits |= node.parent < 0 ? block_.from_any : at(from_node_, node.parent).bits;
        if (bits == 0 || node.is_group() || node.terminal) return;

        node.transitions.push_back({bits, block_.first});
        node.has_at_end = node.has_at_end || (bits & block_.at_end) != 0;
        node.has_window = node.has_window || (bits & block_.with_window) != 0;
        const Bits locked_out = node.lock ? below_priority(*node.lock) & ~block_.with_window : 0;
        Bits plain = bits & ~(block_.with_trigger | block_.at_end | locked_out);
        if ((plain & block_.with_window) != 0) node.watched_kinds |= bit_of(EventKind::step);
        for (; plain != 0 && count_of(node.plain_list) < max_listed_transitions; plain &= plain - 1)
            node.plain_list.push_back(link_for(block_.first[lowest_bit(plain)]));
        if (plain == 0) return;
        node.plain_overflow.push_back({plain, block_.first});
        node.needs_general_update = true;
    }

    [[nodiscard]] static GuardLink link_for(const RankedTransition& ranked) noexcept {
        const bool has_only_guard = ranked.guard && ranked.window == Steps{};
        return {has_only_guard ? ranked.guard->try_link : &try_any_link, ranked.guard, ranked.window,
                ranked.transition};
    }

    /// The transitions of the block whose priority is less than `priority`. They are its last ones.
    [[nodiscard]] Bits below_priority(int priority) const noexcept {
        if (block_.first[block_.size - 1].transition->priority >= priority) return 0;
        int index = 0;
        while (block_.first[index].transition->priority >= priority) ++index;
        return ~Bits{0} << index;
    }

    /// The block of ranks that is being added, and which of its transitions have each property.
    struct Block {
        const RankedTransition* first = nullptr;
        int size = 0;
        Bits from_any = 0;
        Bits with_trigger = 0;
        Bits at_end = 0;
        Bits with_window = 0;
    };

    Graph& graph_;
    Block block_;
    /// For each node, the transitions of the block that leave it.
    decltype(Graph().nodes.front().transitions) from_node_;
};

} // namespace flipbook::detail
