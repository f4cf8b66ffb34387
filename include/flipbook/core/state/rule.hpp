// A pure function that a graph owns, without the weight of <functional>.
#pragma once
#include <type_traits>
#include <utility>

#include "../base/shared_ptr.hpp"

namespace flipbook::detail {

/// A function of some argument whose type only its maker knows.
template <class Answer>
struct Question : RefCounted {
    using Call = Answer (*)(const Question* self, const void* argument);

    explicit Question(Call given) noexcept : call(given) {}
    [[nodiscard]] Answer ask(const void* argument) const { return call(this, argument); }

    /// In place of a virtual function, so that a hot loop can keep a copy and save two loads.
    Call call;
};

template <class Answer>
using SharedQuestion = SharedPtr<Question<Answer>>;

// clang-format off
template <class Function, class Answer, class Argument>
concept Answers =
    requires(const Function& f, const Argument& a) { static_cast<Answer>(f(a)); } ||
    requires(const Function& f, const Argument& a) { static_cast<Answer>((a.*f)()); } ||
    (std::is_member_object_pointer_v<Function> &&
     requires(const Function& f, const Argument& a) { static_cast<Answer>(a.*f); });
// clang-format on

/// Holds anything that can be called with `const Argument&`, or a pointer to one of its members. Copies share it.
template <class Answer, class Argument>
class Rule {
public:
    Rule() noexcept = default;

    template <class Function>
    Rule(Function function) : question_(wrap(std::move(function))) {}

    [[nodiscard]] explicit operator bool() const noexcept { return question_.get() != nullptr; }
    [[nodiscard]] const SharedQuestion<Answer>& question() const noexcept { return question_; }

private:
    template <class Function>
    struct Holder final : Question<Answer> {
        explicit Holder(Function given) : Question<Answer>(&answer), held(std::move(given)) {}

        [[nodiscard]] static Answer answer(const Question<Answer>* self, const void* erased) {
            const Function& function = static_cast<const Holder*>(self)->held;
            const Argument& argument = *static_cast<const Argument*>(erased);
            if constexpr (std::is_member_object_pointer_v<Function>) {
                return static_cast<Answer>(argument.*function);
            } else if constexpr (std::is_member_function_pointer_v<Function>) {
                return static_cast<Answer>((argument.*function)());
            } else {
                return static_cast<Answer>(function(argument));
            }
        }

        Function held;
    };

    template <class Function>
    static const Question<Answer>* wrap(Function function) {
        constexpr bool fits = Answers<Function, Answer, Argument>;
        static_assert(fits || !std::is_same_v<Answer, bool>,
                      "flipbook: a guard must take (const Context&), return bool and not be mutable");
        static_assert(fits || !std::is_same_v<Answer, float>,
                      "flipbook: a speed or mix must take (const Context&), return a number and not be mutable");
        static_assert(fits || !std::is_same_v<Answer, double>,
                      "flipbook: a state's pose must take (const Context&), return a step and not be mutable");
        static_assert(fits || std::is_arithmetic_v<Answer>, "flipbook: `names` must take a state and return a string");
        if constexpr (fits) {
            return new Holder<Function>(std::move(function));
        } else {
            return nullptr; // so that the sentence above is the only error
        }
    }

    SharedQuestion<Answer> question_;
};

} // namespace flipbook::detail
