// Makes random commands, and does to a model what each should do.
#pragma once
#include <algorithm>
#include <functional>
#include <iterator>
#include <optional>
#include <random>

#include "expected_sprite.hpp"
#include "workshop.hpp"

namespace editing_tests {

struct RandomEdit {
    Command command;
    bool is_refused = false;
};

class RandomEditor {
public:
    RandomEditor(const Document& document, std::set<std::string> copies, unsigned seed)
        : sprite(ExpectedSprite::of(*document.asset())), graph(*document.graph()), document_(document),
          copies_(std::move(copies)), random_(seed) {}

    ExpectedSprite sprite;
    Graph graph;

    /// Returns a command, and changes the model as it should change the file, unless it should be refused.
    RandomEdit next() {
        name_ = std::next(sprite.animations.begin(), below(sprite.animations.size()))->first;
        const auto chosen = std::next(facings().begin(), below(facings().size()));
        facing_ = chosen->first;
        target_ = {name_, below(2) == 0 ? std::optional(facing_) : std::nullopt};
        int length = chosen->second.size();
        for (const auto& [facing, animation] : facings())
            length = target_.facing ? length : std::min(length, animation.size());
        length_ = length;
        steps_.first = below(length);
        steps_.last = steps_.first + below(std::min(length - steps_.first, 3));
        const int kind = below(20);
        return kind < 5    ? edit_steps()
               : kind < 9  ? edit_timing()
               : kind < 14 ? edit_events()
               : kind < 17 ? edit_list()
               : kind < 18 ? edit_pivots()
                           : edit_graph();
    }

    /// A copy follows its original, so after an edit of another animation the model takes it from the file.
    void follow_copies(const ExpectedSprite& loaded) {
        for (const std::string& copy : copies_)
            if (copy != name_ && sprite.animations.contains(copy)) sprite.animations[copy] = loaded.animations.at(copy);
    }

private:
    template <class Count>
    int below(Count count) {
        return static_cast<int>(random_() % static_cast<unsigned>(count));
    }
    std::string one_of(const Names& names) { return names[static_cast<std::size_t>(below(names.size()))]; }
    ExpectedFacings& facings() { return sprite.animations[name_]; }

    void change_target(const std::function<void(ExpectedAnimation&)>& change) {
        const int old_loop = facings().begin()->second.loop_from();
        std::optional<int> loop;
        // The first facing in the file whose loop point moves decides for all.
        for (const fb::Entry<>& entry : document_.asset()->animations) {
            if (entry.id != name_ || target_.facing.value_or(entry.animation.facing) != entry.animation.facing)
                continue;
            ExpectedAnimation& animation = facings()[entry.animation.facing];
            change(animation);
            if (!loop && animation.loop_from() != old_loop) loop = animation.loop_from();
        }
        for (const auto& [facing, animation] : facings())
            loop = std::min(loop.value_or(old_loop), animation.size() - 1);
        for (auto& [facing, animation] : facings()) animation.set_loop_from(*loop);
    }

    void change_steps(const std::function<void(ExpectedStep&)>& change) {
        change_target([&](ExpectedAnimation& animation) {
            std::for_each(animation.steps.begin() + steps_.first, animation.steps.begin() + steps_.last + 1, change);
        });
    }

    RandomEdit edit_steps() {
        const int kind = length_ > 8 ? 0 : below(4);
        const int count = steps_.last - steps_.first + 1;
        if (kind == 0 && count == length_) return {delete_steps(target_, steps_), true};
        const int to = below(length_ - count + 1);
        const int frame = document_.asset()->find(name_, facing_)->frames[0];
        if (kind == 3) target_.facing = facing_; // another facing may be in another file
        change_target([&](ExpectedAnimation& animation) {
            std::vector<ExpectedStep>& steps = animation.steps;
            std::vector<ExpectedStep> some(steps.begin() + steps_.first, steps.begin() + steps_.last + 1);
            const bool has_loop_start = steps_.contains(animation.loop_from()) && animation.loop_from() > 0;
            if (kind < 2) steps.erase(steps.begin() + steps_.first, steps.begin() + steps_.last + 1);
            if (kind == 0 && has_loop_start) animation.set_loop_from(std::min(steps_.first, animation.size() - 1));
            if (kind == 1) steps.insert(steps.begin() + to, some.begin(), some.end());
            if (kind == 2) steps.insert(steps.begin() + steps_.last + 1, some.begin(), some.end());
            if (kind != 3) return;
            ExpectedStep added = some.back();
            added.frame = frame_identity(*document_.asset(), frame);
            added.markers.clear();
            steps.insert(steps.begin() + steps_.last + 1, added);
        });
        if (kind == 3) return {insert_steps(target_, steps_.last + 1, {frame})};
        return {kind == 0   ? delete_steps(target_, steps_)
                : kind == 1 ? move_steps(target_, steps_, to)
                            : repeat_steps(target_, steps_)};
    }

    RandomEdit edit_timing() {
        const int number = below(3);
        const fb::Time duration = number == 0 ? fb::fps(12 + below(20)) : fb::ms(10 * (1 + below(4)));
        const glm::vec2 motion(0.1f * static_cast<float>(number), 0.0f);
        const auto order = static_cast<fb::Order>(below(4));
        switch (below(7)) {
        case 0:
            for (auto& [facing, animation] : facings()) animation.order = order;
            for (auto& [facing, animation] : facings())
                animation.set_loop_from(order == fb::Order::forward ? animation.loop_from() : 0);
            return {set_order(name_, order)};
        case 1:
            for (auto& [facing, animation] : facings()) animation.passes = number;
            return {set_passes(name_, number)};
        case 2: {
            int loop = steps_.first;
            for (auto& [facing, animation] : facings()) loop = std::min(loop, animation.size() - 1);
            for (auto& [facing, animation] : facings()) animation.set_loop_from(loop);
            for (auto& [facing, animation] : facings())
                animation.order = loop > 0 ? fb::Order::forward : animation.order;
            return {set_loop_from(name_, loop)};
        }
        case 3:
            change_target([&](ExpectedAnimation& animation) { animation.mirror = number == 0; });
            return {set_mirror(target_, number == 0)};
        case 4:
            change_steps([&](ExpectedStep& step) { step.motion = motion; });
            return {set_motion(target_, steps_, motion)};
        default:
            change_steps([&](ExpectedStep& step) { step.duration = duration; });
            return {set_duration(target_, steps_, duration)};
        }
    }

    RandomEdit edit_events() {
        const std::string name = one_of({"foot", "blade", "hand", "\u52C7 \"x\""});
        const std::string fresh = "new" + std::to_string(++names_made_);
        const fb::Rect rect{static_cast<float>(below(2)), 0.5f, 3, 4};
        const glm::vec2 place(static_cast<float>(below(2)), -1.0f);
        const int kind = below(9);
        if (kind < 3) steps_.last = steps_.first;
        if (kind > 6) steps_ = {0, length_ - 1};
        const fb::Marker marker{steps_.first, name};
        switch (kind) {
        case 0:
            change_steps([&](ExpectedStep& step) {
                if (!step.markers.contains(name)) step.markers.insert(name);
            });
            return {add_marker(target_, marker)};
        case 1:
            change_steps([&](ExpectedStep& step) { step.markers.erase(name); });
            return {remove_marker(target_, marker)};
        case 2:
            change_steps([&](ExpectedStep& step) {
                if (step.markers.extract(name)) step.markers.insert(fresh);
            });
            return {replace_marker(target_, marker, {marker.step, fresh})};
        case 3:
            change_steps([&](ExpectedStep& step) { step.boxes[name] = rect; });
            return {set_box(target_, {name, steps_, rect})};
        case 4:
            change_steps([&](ExpectedStep& step) { step.points[name] = place; });
            return {set_point(target_, {name, steps_, place})};
        case 5:
        case 7:
            change_steps([&](ExpectedStep& step) { step.boxes.erase(name); });
            return {clear_box(target_, name, steps_)};
        case 6:
            change_steps([&](ExpectedStep& step) { step.points.erase(name); });
            return {clear_point(target_, name, steps_)};
        default:
            change_target([&](ExpectedAnimation& animation) {
                for (ExpectedStep& step : animation.steps)
                    if (auto box = step.boxes.extract(name)) step.boxes[fresh] = box.mapped();
            });
            return {rename_box(target_, name, fresh)};
        }
    }

    [[nodiscard]] static std::string animation_of(const GraphState& state) {
        return state.animations.empty() ? state.name : state.animations[0];
    }
    static void set_animation(GraphState& state, const std::string& animation) {
        state.animations = animation == state.name ? Names{} : Names{animation};
    }

    RandomEdit edit_list() {
        const std::string other = one_of({"walk", "idle", "hit", "row0", "get_up", "a \\ \u00E9\U0001F600"});
        const bool is_taken = sprite.animations.contains(other);
        const auto facing = static_cast<fb::Facing>(below(8));
        switch (below(6)) {
        case 0:
            if (!is_taken) sprite.animations[other] = facings();
            if (!is_taken) copies_.erase(other);
            return {duplicate_animation(name_, other), is_taken};
        case 1: return rename(other, is_taken);
        case 2: {
            const bool is_drawn = facings().contains(facing);
            if (!is_drawn) facings()[facing] = facings().extract(facing_).mapped();
            return {set_facing(name_, facing_, facing), is_drawn && facing != facing_};
        }
        case 3: return add_facing(facing);
        default: return remove();
        }
    }

    RandomEdit rename(const std::string& other, bool is_taken) {
        RandomEdit edit{rename_animation(name_, other), is_taken && other != name_};
        if (is_taken) return edit;
        sprite.animations[other] = sprite.animations.extract(name_).mapped();
        copies_.erase(other);
        if (copies_.erase(name_) > 0) copies_.insert(other);
        for (GraphState& state : graph.states)
            if (animation_of(state) == name_) set_animation(state, other);
        name_ = other;
        return edit;
    }

    /// Adds a facing with the frames of the file's first one, from which it takes its timing.
    RandomEdit add_facing(fb::Facing facing) {
        const fb::Animation<>& first = *document_.asset()->find(name_);
        RandomEdit edit{add_animation(name_, first.frames, facing), facings().contains(facing)};
        if (edit.is_refused) return edit;
        ExpectedAnimation added = facings()[first.facing];
        for (ExpectedStep& step : added.steps)
            step = {.frame = step.frame, .duration = step.duration, .starts_loop = step.starts_loop};
        added.mirror = true;
        facings()[facing] = added;
        return edit;
    }

    RandomEdit remove() {
        const bool is_whole = !target_.facing || facings().size() == 1;
        if (is_whole && sprite.animations.size() == 1) return edit_timing();
        const auto plays_it = [&](const GraphState& state) { return animation_of(state) == name_; };
        if (is_whole && std::any_of(graph.states.begin(), graph.states.end(), plays_it))
            return {remove_animation(target_), true};
        if (is_whole)
            sprite.animations.erase(name_);
        else
            facings().erase(facing_);
        return {remove_animation(target_)};
    }

    RandomEdit edit_pivots() {
        const glm::vec2 pivot(static_cast<float>(below(3)) / 3, 1.0f);
        const Ints frames = document_.asset()->find(name_, facing_)->frames;
        if (below(3) == 0) {
            for (auto& [frame, old] : sprite.pivots) old = pivot;
            return {set_pivot(pivot)};
        }
        for (const int frame : frames) sprite.pivots[frame_identity(*document_.asset(), frame)] = pivot;
        return {set_pivot(frames, pivot)};
    }

    RandomEdit edit_graph() {
        const std::string fresh = "new" + std::to_string(++names_made_);
        const int kind = graph.states.empty() ? 0 : graph.parameters.empty() ? 1 : below(6);
        if (kind == 0) return {add_state(graph.states.emplace_back(GraphState{fresh, {name_}}))};
        if (kind == 1) return {add_parameter(graph.parameters.emplace_back(Parameter{fresh, 0.25f}))};
        GraphState& state = graph.states[static_cast<std::size_t>(below(graph.states.size()))];
        const std::string old = state.name;
        if (kind == 2) {
            const GraphState renamed{.name = fresh, .animations = state.animations};
            state = {fresh, {animation_of(state)}};
            for (GraphTransition& transition : graph.transitions) {
                std::replace(transition.from.begin(), transition.from.end(), old, fresh);
                if (transition.to == old) transition.to = fresh;
            }
            return {change_state(old, renamed)};
        }
        if (kind == 3 && graph.states.size() > 1) {
            std::erase_if(graph.states, [&](const GraphState& row) { return row.name == old; });
            std::erase_if(graph.transitions,
                          [&](const GraphTransition& row) { return row.to == old || row.from == Names{old}; });
            return {remove_state(old)};
        }
        if (kind == 4) return {add_transition({.to = old, .when = "no_such_parameter"}), true};
        return {add_transition(graph.transitions.emplace_back(
            GraphTransition{{graph.states[0].name}, old, graph.parameters[0].name + " > 1"}))};
    }

    const Document& document_;
    std::set<std::string> copies_;
    std::mt19937 random_;
    int names_made_ = 0;
    /// What the next command is about.
    std::string name_;
    fb::Facing facing_ = fb::Facing::right;
    Target target_;
    int length_ = 0;
    fb::Steps steps_;
};

} // namespace editing_tests
