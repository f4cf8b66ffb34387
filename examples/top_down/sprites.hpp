// The project in art/characters, with a texture for each of its pages.
#pragma once
#include <flipbook/project.hpp>

#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

#include "stage/painter.hpp"

namespace fb = flipbook;

// A web page has no folder to watch, so examples/web/build puts the built project inside it.
#ifdef __EMSCRIPTEN__
#include "characters.hpp"

inline fb::Project open_characters(const std::string& /*folder*/) {
    return fb::Project::from_bytes(characters::embedded::bundle()).value();
}
inline fb::Image pixels_of(const fb::Project& /*project*/, std::size_t page) {
    return characters::embedded::page(page);
}
#else
#include <flipbook/loader.hpp>

#include "support/arguments.hpp"

inline fb::Project open_characters(const std::string& folder) {
    return fb::open_project(support::path_from_utf8(folder)).value();
}
inline const fb::Image& pixels_of(const fb::Project& project, std::size_t page) {
    return project.pages()[page].image;
}
#endif

class Sprites {
public:
    Sprites(stage::Painter& painter, const std::string& folder) : painter_(painter), project_(open_characters(folder)) {
        upload_changed_pages();
    }

    [[nodiscard]] fb::Character spawn(std::string_view name) const { return project_.spawn(name).value(); }

    /// Takes up the files that have changed. The characters need no call: each carries on by itself.
    void poll() {
        if (project_.poll()) upload_changed_pages();
        const std::string error = project_.error() ? project_.error()->message : "";
        if (!error.empty() && error != printed_error_) std::fprintf(stderr, "%s\n", error.c_str());
        printed_error_ = error;
    }

    void draw(const fb::Character& character, const fb::Placement& at, const fb::gl::Style& style) const {
        for (const fb::Quad& quad : character.quads(at))
            painter_.draw(textures_[static_cast<std::size_t>(quad.page)], quad, style);
    }

private:
    void upload_changed_pages() {
        for (std::size_t page = 0; page < project_.pages().size(); ++page) {
            const std::uint64_t revision = project_.pages()[page].revision;
            if (page == textures_.size()) {
                textures_.push_back(painter_.renderer().make_texture(pixels_of(project_, page)).value());
                revisions_.push_back(revision);
            } else if (revisions_[page] != revision) {
                painter_.renderer().upload(textures_[page], pixels_of(project_, page)).value();
                revisions_[page] = revision;
            }
        }
    }

    stage::Painter& painter_;
    fb::Project project_;
    std::vector<fb::gl::Texture> textures_;
    std::vector<std::uint64_t> revisions_;
    std::string printed_error_;
};
