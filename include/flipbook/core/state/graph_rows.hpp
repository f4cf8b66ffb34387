// A state graph as the user writes it: a table of states and a table of transitions.
#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "../base/time.hpp"
#include "../timeline/playback_types.hpp"
#include "erased_function.hpp"

namespace flipbook {

namespace detail {

/// The type of `flipbook::previous`.
struct Previous {};

/// The type of `StateRow::next`. It holds nothing, a state, or `previous`.
template <class State>
struct NextState {
    NextState() noexcept = default;
    NextState(Previous /*tag*/) noexcept : is_previous(true) {}

    template <class Given, std::enable_if_t<std::is_convertible_v<const Given&, State>, int> = 0>
    NextState(const Given& target) : state(State(target)) {}

    std::optional<State> state;
    bool is_previous = false;
};

/// g++ 12 crashes when a designated initialiser omits a member of a template aggregate and nothing has yet asked
/// whether that member's destructor can throw. So each row asks first, and each vector starts as `vector(0)`.
template <class... Members>
inline constexpr bool safe_to_omit = (std::is_nothrow_destructible_v<Members> && ...);

} // namespace detail

/// A value for `StateRow::next` that returns to what the character was doing before. It leads to the last state left
/// whose animation loops forever, or to the graph's initial state if there is none.
inline constexpr detail::Previous previous{};

/// One of several animations that a state may play, and how often it is chosen.
template <class Id>
struct Variant {
    /// The animation.
    Id animation = Id();
    /// Its chance is its share of the sum of the state's weights. A weight is 0, or from 0.0001 to 1,000,000.
    float weight = 1;
};

/// Declares one state of a graph. With `initial` it declares a group of states instead. A group plays nothing, and may
/// set only `id`, `parent`, `initial` and `history`.
template <class State, class Context, class Id = State>
struct StateRow {
    static_assert(detail::safe_to_omit<std::optional<Id>, Variant<Id>, std::optional<State>, detail::NextState<State>,
                                       detail::PureFunction<float, Context>, detail::PureFunction<double, Context>>);

    /// The name of the state or group. No two rows may have the same one.
    State id = State();
    /// The animation that the state plays. By default it is the animation with the state's own id.
    std::optional<Id> animation = std::nullopt;
    /// The group that this state or group is a member of.
    std::optional<State> parent = std::nullopt;
    /// Makes this row a group, and names the member that is entered when the group is entered.
    std::optional<State> initial = std::nullopt;
    /// Makes a group enter the member that was last active, in place of `initial`. At most 8 groups may have history.
    bool history = false;
    /// Protects the animation, which must be finite, from being interrupted. Until it finishes, a transition can leave
    /// only if its priority is at least this number, or if it has a `window` that is open.
    std::optional<int> lock = std::nullopt;
    /// Where the machine goes when the animation finishes and no transition leaves. It is a state or `previous`.
    detail::NextState<State> next = detail::NextState<State>();
    /// Makes the state ignore every transition and its `next`. Only `StateMachine::enter` leaves it.
    bool terminal = false;
    /// A function of the context that gives the playback speed in this state.
    detail::PureFunction<float, Context> speed = detail::PureFunction<float, Context>();
    /// A function of the context that gives the step to show, so that the state does not play by time. The result is
    /// clamped to the animation's steps. Each change reports the new step's events, and the animation never finishes.
    detail::PureFunction<double, Context> pose = detail::PureFunction<double, Context>();
    /// Makes `StateMachine::face` do nothing in this state, so that a swing or a fall cannot turn round halfway.
    bool keep_facing = false;
    /// A function of the context that gives the position in a blend space, for a skeleton that plays one.
    detail::PureFunction<float, Context> mix = detail::PureFunction<float, Context>();
    /// How long a skeleton cross-fades into `next`, or from one variant to another. Sprites ignore it.
    Time blend{};
    /// Animations to choose from at random, in place of `animation`. One is drawn on entering the state, and again at
    /// the end of each lap. If some loop forever, one that finishes is also followed by a draw, unless the state has a
    /// `next` or is `terminal`. The draws come from the machine's own seed.
    std::vector<Variant<Id>> variants = std::vector<Variant<Id>>(0);
};

/// Declares one way to go from some states to another. It is enabled while all of its conditions are met: `when`, `on`,
/// `at_end` and `window`.
template <class State, class Context>
struct TransitionRow {
    static_assert(detail::safe_to_omit<detail::PureFunction<bool, Context>>);

    /// The states and groups that the transition leaves. An empty list means every state.
    std::vector<State> from = std::vector<State>(0);
    /// The state or group that it enters.
    State to = State();
    /// The guard, which must be true. It is a pure function of the context, which may capture, or a member of the
    /// context such as `&Input::moving`.
    detail::PureFunction<bool, Context> when = detail::PureFunction<bool, Context>();
    /// The name of a trigger that must be live; see `StateMachine::fire`. The transition consumes it when it wins.
    std::string on = std::string();
    /// Decides between enabled transitions. The highest priority wins, and among equals the first declared.
    int priority = 0;
    /// Enables the transition only when the animation has finished, or is at the end of a lap.
    bool at_end = false;
    /// Enables the transition only during these steps. By default that is all of them.
    Steps window{};
    /// How the new state's animation starts, as for `Animator::play`. Its `restart` means the same as the next member.
    PlayOptions start{};
    /// Lets the transition enter the current state again. Without this, a winner that leads to the current state, or
    /// to a group around it, holds the machine where it is.
    bool restart = false;
    /// How long a skeleton cross-fades into the new state. Sprites ignore it.
    Time blend{};
    /// Says in words what `when` tests, such as `speed > 0`. Diagrams print it, and `StateMachine::last_condition`
    /// gives it. Lint takes two guards with the same words to be the same.
    std::string condition = std::string();
};

/// The tables from which `StateGraph::make` builds a graph.
template <class State, class Context, class Id = State>
struct GraphOptions {
    /// The state or group in which a machine starts.
    State initial = State();
    /// Every state and group, in any order. There may be up to 1,024.
    std::vector<StateRow<State, Context, Id>> states = std::vector<StateRow<State, Context, Id>>(0);
    /// The transitions. Their order matters only between equal priorities.
    std::vector<TransitionRow<State, Context>> transitions = std::vector<TransitionRow<State, Context>>(0);
};

/// Says how a machine or a character starts.
struct StartOptions {
    /// Decides which variants are drawn. Two that have the same seed and the same inputs make the same choices.
    std::uint64_t seed = 0;
};

/// Says what `StateMachine::restore` does with bytes that were saved before the graph or the set changed.
struct RestoreOptions {
    /// Carries on as far as possible, by the rules of `StateMachine::rebind` for another graph. By default, bytes that
    /// name a state, a trigger or an animation that is gone are an error.
    bool allow_changes = false;
};

} // namespace flipbook
