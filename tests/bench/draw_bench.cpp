// The CPU time to hand a frame of sprites to the driver, by each way of drawing. ./run turns rasterising off, so an
// instanced draw is mostly a copy, and is set beside a bare upload of the same bytes.
#include <flipbook/gl.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <span>

#include "support/canvas.hpp"
#include "support/headless.hpp"
#include "workload.hpp"

#ifdef WITH_SDL2
#define SDL_MAIN_HANDLED
#define SDL_DISABLE_IMMINTRIN_H
#include <SDL.h>
#endif
#ifdef WITH_SFML
#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/Sprite.hpp>
#include <SFML/Graphics/Texture.hpp>
#endif

namespace {

constexpr int width = 1280;
constexpr int height = 720;

struct Scene {
    explicit Scene(const benchmark::State& state) : crowd(workload::crowd(state)) {
        std::mt19937 random(4);
        for (int i = 0; i < crowd.size(); ++i) {
            const auto x = static_cast<float>(random() % width);
            positions.emplace_back(x, static_cast<float>(random() % height));
            sources.push_back(crowd.animator(crowd.handle_at(i)).frame().rect);
            flashes.emplace_back(255, 255, 255, random() % 100 == 0 ? 200 : 0);
        }
    }

    fb::Image image = fb::Image::filled(workload::sheet().pages().front(), {255, 255, 255, 255});
    fb::Crowd<int> crowd;
    std::vector<glm::vec2> positions;
    /// One sprite in a hundred has been hit.
    std::vector<fb::Rgba> flashes;
    /// What SDL2 and SFML take in place of UVs, worked out beforehand.
    std::vector<fb::PixelRect> sources;
};

template <class Submit>
void measure_frames(benchmark::State& state, const Submit& submit) {
    workload::measure(state, fb::Time{}, [&](fb::Time /*dt*/) { submit(); });
}

#ifdef WITH_SDL2

/// `submit(renderer, texture, scene)` queues one frame.
template <class Submit>
void on_sdl(benchmark::State& state, const Submit& submit) {
    const Scene scene(state);
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_Window* window = SDL_CreateWindow("", 0, 0, width, height, SDL_WINDOW_HIDDEN | SDL_WINDOW_OPENGL);
    if (SDL_Renderer* renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED)) {
        const glm::ivec2 size = scene.image.size;
        SDL_Texture* texture =
            SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, size.x, size.y);
        SDL_UpdateTexture(texture, nullptr, scene.image.pixels.data(), 4 * size.x);
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
        measure_frames(state, [&] {
            submit(renderer, texture, scene);
            SDL_RenderFlush(renderer);
        });
        SDL_DestroyRenderer(renderer);
    } else {
        state.SkipWithError(SDL_GetError());
    }
    SDL_DestroyWindow(window);
    SDL_Quit();
}

void sdl_copies(benchmark::State& state) {
    on_sdl(state, [](SDL_Renderer* renderer, SDL_Texture* texture, const Scene& scene) {
        for (std::size_t i = 0; i < scene.positions.size(); ++i) {
            const SDL_Rect source{scene.sources[i].x, scene.sources[i].y, 32, 32};
            const SDL_FRect place{scene.positions[i].x - 16, scene.positions[i].y - 16, 32, 32};
            SDL_RenderCopyF(renderer, texture, &source, &place);
        }
    });
}

void sdl_geometry(benchmark::State& state) {
    std::vector<SDL_Vertex> vertices(4 * static_cast<std::size_t>(state.range(0)));
    std::vector<int> indices(vertices.size() / 4 * 6);
    fb::write_quad_indices(indices);
    on_sdl(state, [&](SDL_Renderer* renderer, SDL_Texture* texture, const Scene& scene) {
        const int quads =
            fb::write_quads(vertices, scene.crowd.poses(), scene.positions, [](glm::vec2 at, glm::vec2 uv, int) {
                return SDL_Vertex{{at.x, at.y}, {255, 255, 255, 255}, {uv.x, uv.y}};
            });
        SDL_RenderGeometry(renderer, texture, vertices.data(), 4 * quads, indices.data(), 6 * quads);
    });
}

#endif
#ifdef WITH_SFML

void sfml_sprites(benchmark::State& state) {
    if (std::getenv("DISPLAY") == nullptr) return state.SkipWithError("SFML needs a display");
    const Scene scene(state);
    sf::RenderTexture target;
    sf::Texture texture;
    const glm::uvec2 size(scene.image.size);
    if (!target.create(width, height) || !texture.create(size.x, size.y)) return state.SkipWithError("no GL context");
    texture.update(reinterpret_cast<const sf::Uint8*>(scene.image.pixels.data()));
    sf::Sprite sprite(texture);
    measure_frames(state, [&] {
        for (std::size_t i = 0; i < scene.positions.size(); ++i) {
            sprite.setTextureRect({scene.sources[i].x, scene.sources[i].y, 32, 32});
            sprite.setPosition(scene.positions[i].x - 16, scene.positions[i].y - 16);
            target.draw(sprite);
        }
        target.display();
    });
}

#endif

/// `submit(renderer, texture, scene, matrix)` draws one frame.
template <class Submit>
void on_flipbook(benchmark::State& state, const Submit& submit) {
    const Scene scene(state);
    const auto context = support::Headless::make();
    if (!context) return state.SkipWithError(context.error().message.c_str());
    const support::Canvas canvas(&support::Headless::get_proc_address, {width, height});
    auto renderer = fb::gl::Renderer::make(support::Headless::get_proc_address).value();
    const fb::gl::Texture texture = renderer.make_texture(scene.image).value();
    canvas.clear();
    measure_frames(state, [&] {
        submit(renderer, texture, scene, canvas.matrix());
        support::GlCalls{&support::Headless::get_proc_address}("glFlush");
    });
}

void one_by_one(benchmark::State& state) {
    on_flipbook(state, [](fb::gl::Renderer& renderer, auto texture, const Scene& scene, const glm::mat4& matrix) {
        const std::span<const fb::UvRect> uvs = scene.crowd.uvs();
        for (std::size_t i = 0; i < uvs.size(); ++i)
            renderer.draw(texture, uvs[i], {scene.positions[i].x - 16, scene.positions[i].y - 16, 32, 32});
        renderer.flush(matrix);
    });
}

void instanced_uvs(benchmark::State& state) {
    on_flipbook(state, [](fb::gl::Renderer& renderer, auto texture, const Scene& scene, const glm::mat4& matrix) {
        renderer.draw_instances(texture, scene.crowd.uvs(), scene.positions, matrix);
    });
}

void instanced_poses(benchmark::State& state) {
    on_flipbook(state, [](fb::gl::Renderer& renderer, auto texture, const Scene& scene, const glm::mat4& matrix) {
        renderer.draw_instances(texture, scene.crowd.poses(), scene.positions, matrix);
    });
}

/// Uploads the positions and `shown_by(crowd)`, and draws nothing. No way of instancing can do less.
template <class ShownBy>
void bare_upload(benchmark::State& state, const ShownBy& shown_by) {
    constexpr unsigned array_buffer = 0x8892;
    constexpr unsigned stream_draw = 0x88E0;
    const support::GlCalls gl{&support::Headless::get_proc_address};
    std::array<unsigned, 2> buffers{};
    const auto upload = [&](unsigned buffer, std::span<const std::byte> bytes) {
        gl("glBindBuffer", array_buffer, buffer);
        gl("glBufferData", array_buffer, std::ssize(bytes), static_cast<const void*>(bytes.data()), stream_draw);
    };
    on_flipbook(state, [&](fb::gl::Renderer& /*renderer*/, auto /*texture*/, const Scene& scene, const glm::mat4&) {
        if (buffers[0] == 0) gl("glGenBuffers", 2, buffers.data());
        upload(buffers[0], std::as_bytes(shown_by(scene.crowd)));
        upload(buffers[1], std::as_bytes(std::span(scene.positions)));
    });
}

void bare_uvs(benchmark::State& state) {
    bare_upload(state, [](const fb::Crowd<int>& crowd) { return crowd.uvs(); });
}

void bare_poses(benchmark::State& state) {
    bare_upload(state, [](const fb::Crowd<int>& crowd) { return crowd.poses().indices; });
}

/// Draws the poses with the options that `options_for(scene)` gives on each frame.
template <class OptionsFor>
void with_options(benchmark::State& state, const OptionsFor& options_for) {
    on_flipbook(state, [&](fb::gl::Renderer& renderer, auto texture, const Scene& scene, const glm::mat4& matrix) {
        renderer.draw_instances(texture, scene.crowd.poses(), scene.positions, matrix, options_for(scene));
    });
}

void flashing(benchmark::State& state) {
    with_options(state, [](const Scene& scene) { return fb::gl::InstanceOptions{.flashes = scene.flashes}; });
}

void fully_styled(benchmark::State& state) {
    const auto count = static_cast<std::size_t>(state.range(0));
    const std::vector<std::uint8_t> palettes(count, 1);
    const std::vector scales(count, glm::vec2(1.5f));
    const std::vector rotations(count, 0.5f);
    with_options(state, [&](const Scene& scene) {
        return fb::gl::InstanceOptions{
            .flashes = scene.flashes, .palettes = palettes, .scales = scales, .rotations = rotations};
    });
}

void sorted_and_flashing(benchmark::State& state) {
    fb::DepthSorter sorter;
    with_options(state, [&](const Scene& scene) {
        return fb::gl::InstanceOptions{.flashes = scene.flashes, .order = sorter.by_y(scene.positions)};
    });
}

void flashing_one_by_one(benchmark::State& state) {
    on_flipbook(state, [](fb::gl::Renderer& renderer, auto texture, const Scene& scene, const glm::mat4& matrix) {
        const std::span<const fb::UvRect> uvs = scene.crowd.uvs();
        for (std::size_t i = 0; i < uvs.size(); ++i)
            renderer.draw(texture, uvs[i], {scene.positions[i].x - 16, scene.positions[i].y - 16, 32, 32},
                          {.flash = {1, 1, 1, static_cast<float>(scene.flashes[i].a) / 255}});
        renderer.flush(matrix);
    });
}

/// A driver may do its part on another thread, which counts too.
void frames(benchmark::internal::Benchmark* family) {
    family->Apply(workload::sizes)->MeasureProcessCPUTime();
}

#ifdef WITH_SDL2
BENCHMARK(sdl_copies)->Name("submit/SDL_RenderCopyF")->Apply(frames);
BENCHMARK(sdl_geometry)->Name("submit/write_quads, SDL_RenderGeometry")->Apply(frames);
#endif
#ifdef WITH_SFML
BENCHMARK(sfml_sprites)->Name("submit/SFML sprites")->Apply(frames);
#endif
BENCHMARK(one_by_one)->Name("submit/draw and flush")->Apply(frames);

BENCHMARK(bare_uvs)->Name("instances of UVs/glBufferData")->Apply(frames);
BENCHMARK(instanced_uvs)->Name("instances of UVs/draw_instances")->Apply(frames);
BENCHMARK(bare_poses)->Name("instances of poses/glBufferData")->Apply(frames);
BENCHMARK(instanced_poses)->Name("instances of poses/draw_instances")->Apply(frames);

BENCHMARK(instanced_poses)->Name("styles/plain instances")->Apply(frames);
BENCHMARK(flashing)->Name("styles/a flash each")->Apply(frames);
BENCHMARK(fully_styled)->Name("styles/a flash, palette, scale and rotation each")->Apply(frames);
BENCHMARK(sorted_and_flashing)->Name("styles/a flash each, sorted by y")->Apply(frames);
BENCHMARK(flashing_one_by_one)->Name("styles/a flash each, by draw and flush")->Apply(frames);

} // namespace
