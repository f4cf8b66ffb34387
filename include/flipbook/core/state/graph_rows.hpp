// A state graph as it is written: a table of states and a table of transitions.
#pragma once
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "../base/time.hpp"
#include "../timeline/order.hpp"
#include "rule.hpp"

namespace flipbook {

namespace detail {

struct Previous {};

/// Nothing, a state, or `previous`.
template <class State>
struct NextState {
    NextState() noexcept = default;
    NextState(Previous /*tag*/) noexcept : back(true) {}

    template <class Given, std::enable_if_t<std::is_convertible_v<const Given&, State>, int> = 0>
    NextState(const Given& target) : state(State(target)) {}

    std::optional<State> state;
    bool back = false;
};

/// g++ 12 crashes when a designated initialiser omits a member of a template aggregate and nothing has yet asked
/// whether that member's destructor can throw. Asking is the cure; so is starting a vector as `vector(0)`.
template <class... Members>
inline constexpr bool safe_to_omit = (std::is_nothrow_destructible_v<Members> && ...);

} // namespace detail

/// As a state's `next`: the last state left that loops forever, or else the initial one.
inline constexpr detail::Previous previous{};

/// A state, or with `initial` a group of states. A group plays nothing, and has only `parent` and `history` besides.
template <class State, class Context, class Id = State>
struct StateRow {
    static_assert(detail::safe_to_omit<std::optional<Id>, std::optional<State>, detail::NextState<State>,
                                       detail::Rule<float, Context>, detail::Rule<double, Context>>);

    State id = State();
    /// By default the animation that has the state's own id.
    std::optional<Id> animation = std::nullopt;
    /// The group that holds it.
    std::optional<State> parent = std::nullopt;
    /// The member that entering this group enters.
    std::optional<State> initial = std::nullopt;
    /// Entering this group enters the member that was last active instead. At most 8 groups have history.
    bool history = false;
    /// Until the animation, which must be finite, finishes, only a transition of at least this priority leaves, or one
    /// that is inside its `window`.
    std::optional<int> lock = std::nullopt;
    /// Where to go when the animation finishes and no transition leaves: a state, or `previous`.
    detail::NextState<State> next = detail::NextState<State>();
    /// Only `StateMachine::enter` leaves.
    bool terminal = false;
    /// The playback speed, from the context.
    detail::Rule<float, Context> speed = detail::Rule<float, Context>();
    /// The step to show in place of a timer, from the context. It is clamped, reports its events when it changes, and
    /// never finishes.
    detail::Rule<double, Context> pose = detail::Rule<double, Context>();
    /// `StateMachine::face` does nothing here, so that a swing or a fall is not turned round halfway.
    bool keep_facing = false;
    /// For a skeleton that plays a blend space: the place in it, from the context.
    detail::Rule<float, Context> mix = detail::Rule<float, Context>();
    /// How long a skeleton cross-fades into `next`.
    Time blend{};
};

/// It may be taken when all of its conditions hold.
template <class State, class Context>
struct TransitionRow {
    static_assert(detail::safe_to_omit<detail::Rule<bool, Context>>);

    /// States or groups; empty means any.
    std::vector<State> from = std::vector<State>(0);
    State to = State();
    /// A pure function of the context, which may capture; or a member, such as `&Input::moving`.
    detail::Rule<bool, Context> when = detail::Rule<bool, Context>();
    /// The name of a trigger, which the transition consumes.
    std::string on = std::string();
    /// The highest wins, then the first declared.
    int priority = 0;
    /// Only when the animation has finished or ends a lap.
    bool at_end = false;
    /// Only during these steps.
    Steps window{};
    PlayOptions start{};
    /// It may enter the current state again. Without this, a winner that leads there holds the machine there.
    bool restart = false;
    /// How long a skeleton cross-fades into the new state. Sprites always cut.
    Time blend{};
};

template <class State, class Context, class Id = State>
struct GraphOptions {
    State initial = State();
    std::vector<StateRow<State, Context, Id>> states = std::vector<StateRow<State, Context, Id>>(0);
    std::vector<TransitionRow<State, Context>> transitions = std::vector<TransitionRow<State, Context>>(0);
};

} // namespace flipbook
