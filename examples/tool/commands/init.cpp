// flipbook init: writes the JSON that `edit` starts from.
#include <cstdio>
#include <memory>

#include "../common/text.hpp"
#include "../editing/starting_file.hpp"
#include "commands.hpp"
#include "options.hpp"
#include "support/files.hpp"

namespace tool {

void add_init(CLI::App& app) {
    const auto source = std::make_shared<Source>();
    CLI::App& command = add_command(app, "init", "Write flipbook's JSON beside a sprite file, ready to be edited",
                                    "hero.png --frame 48x48");
    add_source(command, *source).required();
    command.callback([source] {
        if (classify({*source}).front().kind == Input::Kind::project_folder)
            throw Failure(text(source->path, ": expected one sprite, found a project's folder; name one of its files"));
        const editing::StartingFile start = editing::starting_file(*source);
        if (!start.text) throw Failure(text(start.path, " is flipbook's JSON already, and is left as it is"));
        if (const fb::Result<void> written = support::write_file(start.path, *start.text); !written)
            throw Failure(written.error().message);
        std::printf("%s\n", printable(text(start.path)).c_str());
    });
}

} // namespace tool
