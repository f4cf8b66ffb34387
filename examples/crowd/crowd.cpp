// How do I make a horde game? 50,000 enemies of several kinds turn, step, flinch and die, in one crowd that is sorted
// and drawn in one call. The arrows run, Space strikes, and Q and E zoom. Edit art/horde while it runs.
#include <flipbook/gl.hpp>
#include <flipbook/loader.hpp>
#include <flipbook/project_crowd.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdio>
#include <glm/ext/matrix_transform.hpp>
#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

#include "art/art.hpp"
#include "horde.hpp"
#include "stage/painter.hpp"
#include "support/app.hpp"

namespace {

fb::gl::Palette palette_of(std::initializer_list<unsigned> from, std::initializer_list<unsigned> to) {
    fb::gl::Palette palette;
    for (std::size_t i = 0; i < from.size(); ++i)
        palette.push_back({stage::rgb(from.begin()[i]), stage::rgb(to.begin()[i])});
    return palette;
}

/// The palettes that `breeds` refers to. Three turn the hero's hair, skin and tunic into a ghoul's, and two recolour a
/// slime.
std::vector<fb::gl::Palette> make_palettes() {
    const auto hero = {0x5e1f3dU, 0xa8323fU, 0xe0573aU, 0xf9913fU, 0xffd97aU, 0xffdfb8U,
                       0xf0a584U, 0xf7857aU, 0x1f5f7dU, 0x27989aU, 0x6bd9b4U};
    const auto slime = {0x4a2470U, 0x8a45c4U, 0xbb6ee8U, 0xeab0ffU};
    return {palette_of(hero, {0x1c1830, 0x2c2850, 0x41406e, 0x5c6094, 0x8a93bd, 0xb5d98f, 0x7fae72, 0x5f8f66, 0x43253d,
                              0x70403f, 0xa86645}),
            palette_of(hero, {0x2a2a4a, 0x6a7099, 0x9aa5c4, 0xc9d4e6, 0xf0f6ff, 0xa9c8e0, 0x7f94c9, 0x6a78b0, 0x3a1f5c,
                              0x5c3490, 0x8a5cc4}),
            palette_of(hero, {0x1a0f1f, 0x2b1626, 0x43253d, 0x633448, 0x8f4d57, 0xe8665a, 0xb03a48, 0x8a2840, 0x1c1830,
                              0x33304f, 0x5c6094}),
            palette_of(slime, {0x1c3152, 0x2f7fc4, 0x58b4ea, 0xc4efff}),
            palette_of(slime, {0x5e1f3d, 0xc43a52, 0xf0706a, 0xffc9a8})};
}

/// Draws the game as a camera above the hero sees it.
class View {
public:
    View(const support::App& app, glm::ivec2 screen, const fb::Project& project)
        : painter_(app), to_clip_(app.matrix()), screen_(screen) {
        upload(project);
    }

    /// Gives the GPU the project's pages, at the start and after each reload.
    void upload(const fb::Project& project) {
        for (const fb::gl::Texture page : std::exchange(pages_, {})) renderer_.destroy(page);
        for (const fb::Page& page : project.pages())
            pages_.push_back(renderer_.make_texture(page.image, {.palettes = make_palettes()}).value());
    }

    /// Returns the number of draw calls that the crowd took.
    int draw(const Horde& horde, float zoom) {
        const glm::vec2 corner = glm::round(horde.positions[0] - glm::vec2(0, 12) - screen_ / zoom / 2.0f);
        const glm::mat4 matrix = glm::translate(glm::scale(to_clip_, glm::vec3(zoom, zoom, 1)), glm::vec3(-corner, 0));
        const fb::Rect seen{corner.x - 48, corner.y - 24, screen_.x / zoom + 96, screen_.y / zoom + 96};

        // An order may leave sprites out, so those that are off the screen are never sent to the GPU.
        order_.clear();
        for (const int sprite : sorter_.by_y(horde.positions)) {
            const glm::vec2 feet = horde.positions[static_cast<std::size_t>(sprite)];
            if (seen.overlaps({feet.x, feet.y, 1, 1})) order_.push_back(sprite);
        }

        draw_grass(seen);
        shadows_.resize(horde.positions.size(), painter_.props.sheet[art::shadow].uv);
        renderer_.draw_instances(painter_.props.texture, shadows_, horde.positions, matrix,
                                 {.snap = true, .scales = horde.scales, .order = order_});
        const int calls = renderer_.draw_instances(pages_, horde.crowd.poses(), horde.positions, matrix,
                                                   {.snap = true,
                                                    .flashes = horde.flashes,
                                                    .palettes = horde.palettes,
                                                    .scales = horde.scales,
                                                    .rotations = horde.rotations,
                                                    .order = order_});
        for (const Blast& blast : horde.blasts) draw_sparks(blast);
        renderer_.flush(matrix);
        draw_score(horde);
        return calls;
    }

private:
    void queue_prop(int cell, glm::vec2 at, const fb::gl::Style& style = {}) {
        renderer_.draw(painter_.props.texture, painter_.props.sheet[cell].quad({.position = at, .snap = true}), style);
    }

    void draw_grass(const fb::Rect& seen) {
        const glm::ivec2 first(glm::floor(glm::vec2(seen.x, seen.y) / 16.0f));
        const glm::ivec2 end = first + glm::ivec2(glm::vec2(seen.width, seen.height) / 16.0f) + 1;
        for (int y = first.y; y < end.y; ++y) {
            for (int x = first.x; x < end.x; ++x) {
                const unsigned lot = (static_cast<unsigned>(x) * 73856093U ^ static_cast<unsigned>(y) * 19349663U) % 11;
                const int cell = lot == 0 ? art::grass_daisies : lot < 4 ? art::grass_tufts : art::grass;
                queue_prop(cell, glm::vec2(x, y) * 16.0f, {.tint = stage::tint(0x8296c8)}); // at dusk
            }
        }
    }

    void draw_sparks(const Blast& blast) {
        const int count = 6 + static_cast<int>(blast.radius / 2.5f);
        const glm::vec4 fading(1, 1, 1, std::min(5 - 5 * blast.radius / Blast::reach, 1.0f));
        for (int spark = 0; spark < count; ++spark) {
            const float angle = 6.2832f * static_cast<float>(spark) / static_cast<float>(count);
            const glm::vec2 at = blast.centre + blast.radius * glm::vec2(std::cos(angle), std::sin(angle));
            queue_prop(art::spark.first_cell + 1 + spark % 2, at - glm::vec2(0, 6), {.tint = fading});
        }
    }

    void draw_score(const Horde& horde) {
        const std::string line =
            std::to_string(horde.crowd.size() - 1) + " ENEMIES   " + std::to_string(horde.slain) + " SLAIN";
        const fb::Rect backing{0, 0, static_cast<float>(4 * line.size() + 7), 11};
        renderer_.draw(painter_.props.texture, painter_.props.sheet[art::white].uv, backing,
                       {.tint = stage::tint(0x261a33, 0.85f)});
        for (std::size_t i = 0; i < line.size(); ++i)
            renderer_.draw(font_.texture, font_.sheet[line[i] - ' '].quad({.position = glm::vec2(4 + 4 * i, 3)}));
        renderer_.flush(glm::scale(to_clip_, glm::vec3(3, 3, 1)));
    }

    stage::Painter painter_;
    fb::gl::Renderer& renderer_ = painter_.renderer();
    stage::Picture font_ = painter_.load("font", {}, {8, 8}, {2, 1});
    glm::mat4 to_clip_;
    glm::vec2 screen_;
    std::vector<fb::gl::Texture> pages_;
    fb::DepthSorter sorter_;
    std::vector<int> order_;
    std::vector<fb::UvRect> shadows_;
};

} // namespace

int main(int argc, char** argv) {
    using support::Key;
    const glm::ivec2 screen(1280, 720);
    support::App app(argc, argv,
                     {.title = "A horde of 50,000",
                      .size = screen,
                      .script = {{Key::space, fb::ms(300)},
                                 {Key::space, fb::ms(1300)},
                                 {Key::right, fb::seconds(2), fb::seconds(1)},
                                 {Key::space, fb::seconds(3), fb::seconds(3)},
                                 {Key::q, fb::seconds(4), fb::seconds(2)}},
                      .length = fb::seconds(6)});

    fb::Project project = fb::open_project(app.art_folder() + "/horde").value();
    Horde horde(project);
    View view(app, screen, project);

    float zoom = 2;
    int draw_calls = 0;
    std::string printed_error;
    const int status = app.run([&](const support::Tick& tick) {
        if (project.poll()) view.upload(project); // the crowd follows by itself
        const std::string error = project.error() ? project.error()->message : "";
        if (std::exchange(printed_error, error) != error) std::fprintf(stderr, "%s\n", error.c_str());
        const fb::Time dt = fb::limit_spike(tick.dt, fb::ms(100));
        const float zooming = (tick.keys.held(Key::e) ? 1.0f : 0.0f) - (tick.keys.held(Key::q) ? 1.0f : 0.0f);
        zoom = std::clamp(zoom * std::exp(zooming * static_cast<float>(dt.seconds())), 0.25f, 4.0f);
        horde.update(dt, tick.keys.direction(), tick.keys.held(Key::space));
        draw_calls = view.draw(horde, zoom);
    });
    std::printf("%d enemies in %d draw call, and %d slain\n", horde.crowd.size() - 1, draw_calls, horde.slain);
    return status;
}
