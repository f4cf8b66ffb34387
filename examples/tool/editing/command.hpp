// What every edit has in common.
#pragma once
#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace tool::editing {

class Draft;

/// One edit, which `Document::apply` or `Document::preview` carries out. Making a command changes nothing.
struct Command {
    /// Says what it does, for the Undo and Redo buttons, such as `Retime a step`.
    std::string label{};
    /// Changes the draft's text. It throws `Failure` to refuse.
    std::function<void(Draft&)> change{};
};

/// Makes one command of several, which are carried out in order.
[[nodiscard]] inline Command together(std::string label, std::vector<Command> commands) {
    return {std::move(label), [all = std::move(commands)](Draft& draft) {
                for (const Command& command : all) command.change(draft);
            }};
}

} // namespace tool::editing
