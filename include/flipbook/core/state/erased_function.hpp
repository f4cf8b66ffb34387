// Stores the user's guards and other functions. It stands in for std::function, whose header is slow to compile.
#pragma once
#include <type_traits>
#include <utility>

#include "../base/config.hpp"
#include "../base/shared_ptr.hpp"
#include "guard_link.hpp"

namespace flipbook::detail {

/// A function whose argument is passed as `const void*`, so that the code that calls it need not be a template.
template <class Return>
struct ErasedFunction : RefCounted {
    using Call = Return (*)(const ErasedFunction* self, const void* argument);

    explicit ErasedFunction(Call given) noexcept : call(given) {}
    [[nodiscard]] Return invoke(const void* argument) const { return call(this, argument); }

    /// These are pointers and not virtual functions, so that a hot loop can keep a copy and save two loads.
    Call call;
    /// For a guard, the function of a `GuardLink` that has the guard's own code inlined in it.
    GuardLink::Try try_link = nullptr;
};

/// The function of a `GuardLink` whose transition has a window, or has no guard.
inline const GuardLink* try_any_link(const GuardLink* link, const void* context, int step) {
    if (link->window.contains(step) && (!link->guard || link->guard->invoke(context))) return link;
    return link[1].first_enabled(context, step);
}

template <class Return>
using SharedFunction = SharedPtr<ErasedFunction<Return>>;

/// Whether `Function` can be called with an `Argument`, or is a member of it, and gives a `Return`.
// clang-format off
template <class Function, class Return, class Argument>
concept ReturnsFrom =
    requires(const Function& f, const Argument& a) { static_cast<Return>(f(a)); } ||
    requires(const Function& f, const Argument& a) { static_cast<Return>((a.*f)()); } ||
    (std::is_member_object_pointer_v<Function> &&
     requires(const Function& f, const Argument& a) { static_cast<Return>(a.*f); });
// clang-format on

/// Holds a function of `const Argument&`: a lambda, any other callable, or a pointer to a member of `Argument`. It is
/// empty by default. Copies share the function.
template <class Return, class Argument>
class PureFunction {
public:
    PureFunction() noexcept = default;

    template <class Function>
    PureFunction(Function function) : erased_(wrap(std::move(function))) {}

    [[nodiscard]] explicit operator bool() const noexcept { return erased_.get() != nullptr; }
    [[nodiscard]] const SharedFunction<Return>& erased() const noexcept { return erased_; }

private:
    template <class Function>
    struct Holder final : ErasedFunction<Return> {
        explicit Holder(Function given) : ErasedFunction<Return>(&call_held), held(std::move(given)) {
            if constexpr (std::is_same_v<Return, bool>) this->try_link = &try_held;
        }

        static const GuardLink* try_held(const GuardLink* link, const void* context, int step) {
            if (call_held(link->guard, context)) [[unlikely]]
                return link;
            return link[1].first_enabled(context, step);
        }

        [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR static Return call_held(const ErasedFunction<Return>* self,
                                                                       const void* erased) {
            const Function& function = static_cast<const Holder*>(self)->held;
            const Argument& argument = *static_cast<const Argument*>(erased);
            if constexpr (std::is_member_object_pointer_v<Function>) {
                return static_cast<Return>(argument.*function);
            } else if constexpr (std::is_member_function_pointer_v<Function>) {
                return static_cast<Return>((argument.*function)());
            } else {
                return static_cast<Return>(function(argument));
            }
        }

        Function held;
    };

    template <class Function>
    static const ErasedFunction<Return>* wrap(Function function) {
        constexpr bool fits = ReturnsFrom<Function, Return, Argument>;
        static_assert(fits || !std::is_same_v<Return, bool>,
                      "flipbook: a guard must take (const Context&), return bool and not be mutable");
        static_assert(fits || !std::is_same_v<Return, float>,
                      "flipbook: a speed or mix must take (const Context&), return a number and not be mutable");
        static_assert(fits || !std::is_same_v<Return, double>,
                      "flipbook: a state's pose must take (const Context&), return a step and not be mutable");
        static_assert(fits || std::is_arithmetic_v<Return>, "flipbook: `names` must take a state and return a string");
        if constexpr (fits) {
            return new Holder<Function>(std::move(function));
        } else {
            return nullptr; // so that the failed assertion is the compiler's only error
        }
    }

    SharedFunction<Return> erased_;
};

} // namespace flipbook::detail
