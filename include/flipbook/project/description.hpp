// One sprite of a project as plain data. A sprite file and a bundle are both read into this, and compiled from it.
#pragma once
#include <optional>
#include <string>
#include <vector>

#include "../core/animation/animation.hpp"
#include "../core/animation/layers.hpp"
#include "../core/base/vector.hpp"
#include "../core/sheet/sheet.hpp"
#include "../core/timeline/playback_types.hpp"

namespace flipbook::detail {

inline constexpr int max_parameters = 32;
inline constexpr int max_parts = 32;
/// The most options that one part may have.
inline constexpr int max_options = 1024;

/// The frames of a body or of a part's option, and their animations.
struct ArtDescription {
    /// The frames, as they lie on the project's pages.
    Sheet sheet{};
    /// For an option this may be empty. Its sheet is then numbered like the body's.
    std::vector<Entry<>> animations{};
};

struct ParameterDescription {
    std::string name{};
    /// The default. A boolean's is 0 or 1.
    float value = 0;
    bool is_boolean = false;
};

struct VariantDescription {
    std::string animation{};
    float weight = 1;
};

/// A `StateRow` whose functions are text. An empty name means that the key was not given.
struct StateDescription {
    std::string name{};
    /// The first of these that the art has is played. With none, and no variants, that is `name`.
    std::vector<std::string> animations{};
    Vector<VariantDescription> variants{};
    std::string parent{};
    std::string initial{};
    bool history = false;
    std::optional<int> lock{};
    /// A state, or "previous". That word means `flipbook::previous`, unless a state has it as its name.
    std::string next{};
    bool terminal = false;
    std::optional<std::string> speed{};
    std::optional<std::string> pose{};
    bool keep_facing = false;
    bool optional = false;
};

/// A `TransitionRow` whose guard is text.
struct TransitionDescription {
    std::vector<std::string> from{};
    std::string to{};
    std::optional<std::string> when{};
    std::string on{};
    int priority = 0;
    bool at_end = false;
    Steps window{};
    /// This and `keep_phase` are the row's `start`.
    std::optional<int> step{};
    bool keep_phase = false;
    bool restart = false;
};

struct GraphDescription {
    /// If it is empty, the first state is the initial one.
    std::string initial{};
    Vector<StateDescription> states{};
    Vector<TransitionDescription> transitions{};
};

struct OptionDescription {
    std::string name{};
    ArtDescription art{};
};

/// A `Layer` whose art is one of several options.
struct PartDescription {
    std::string name{};
    /// In the order of the file.
    Vector<OptionDescription> options{};
    /// The option that is worn at the start. By default it is the first, and an empty name means none.
    std::optional<std::string> initial{};
    std::optional<int> frame{};
    bool visible = true;
    DrawOrder order{};
    std::string point{};
    int lag = 0;
    bool mirror = true;
};

struct SpriteDescription {
    /// What `Project::spawn` calls it, such as "enemies/bat".
    std::string name{};
    /// The path of its file in UTF-8, as `load` would take it. A bundle does not hold this.
    std::string file{};
    ArtDescription art{};
    Vector<ParameterDescription> parameters{};
    /// Without a graph, the sprite has a state for each animation.
    std::optional<GraphDescription> graph{};
    Vector<PartDescription> parts{};
};

} // namespace flipbook::detail
