// How do I draw a character of a built project with SDL3's renderer? Three heroes walk, each in four layers: one to
// the right, one mirrored and in other equipment, and one away from us. The build puts their art inside the program.
// Given a file name, it saves its 15th tick there and ends.
#include <SDL3/SDL.h>
#include <SDL3/SDL_main.h>

#include <array>
#include <flipbook/project.hpp>
#include <vector>

#include "sprites.hpp"

namespace fb = flipbook;

static SDL_Texture* make_texture(SDL_Renderer* renderer, const fb::Image& page) {
    SDL_Texture* texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, page.size.x, page.size.y);
    SDL_UpdateTexture(texture, nullptr, page.pixels.data(), page.size.x * 4);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture, SDL_SCALEMODE_NEAREST); // SDL3 filters linearly unless told
    return texture;
}

static void draw_quad(SDL_Renderer* renderer, SDL_Texture* texture, const fb::Quad& quad) {
    std::array<SDL_Vertex, 4> corners{};
    for (std::size_t i = 0; i < 4; ++i)
        corners[i] = {{quad.position[i].x, quad.position[i].y}, {1, 1, 1, 1}, {quad.uv[i].x, quad.uv[i].y}};
    const std::array triangles{0, 1, 2, 0, 2, 3};
    SDL_RenderGeometry(renderer, texture, corners.data(), 4, triangles.data(), 6);
}

static bool quit_requested() {
    for (SDL_Event event; SDL_PollEvent(&event);)
        if (event.type == SDL_EVENT_QUIT) return true;
    return false;
}

int main(int argc, char** argv) {
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    if (!SDL_Init(SDL_INIT_VIDEO) ||
        !SDL_CreateWindowAndRenderer("flipbook in SDL3", 576, 192, 0, &window, &renderer)) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    SDL_SetRenderVSync(renderer, 1);

    const fb::Project art = fb::Project::from_bytes(sprites::embedded::bundle()).value();
    std::vector<SDL_Texture*> textures;
    for (std::size_t page = 0; page < art.pages().size(); ++page)
        textures.push_back(make_texture(renderer, sprites::embedded::page(page)));

    std::array<fb::Character, 3> heroes;
    heroes.fill(art.spawn(sprites::hero::name).value());
    heroes[0].face(fb::Facing::right);
    heroes[1].face(fb::Facing::left);
    heroes[1].wear(sprites::hero::part::armour, sprites::hero::option::armour::plate);
    heroes[1].wear(sprites::hero::part::sword, sprites::hero::option::sword::ember);
    heroes[2].face(fb::Facing::up);

    const char* screenshot = argc > 1 ? argv[1] : nullptr;
    Uint64 before = SDL_GetTicks();
    for (int tick = 1; !quit_requested(); ++tick) {
        const Uint64 now = SDL_GetTicks();
        const fb::Time dt = screenshot ? fb::fps(60) : fb::ms(now - before);
        before = now;

        SDL_SetRenderDrawColor(renderer, 40, 44, 62, 255);
        SDL_RenderClear(renderer);
        glm::vec2 feet(96, 144);
        for (fb::Character& hero : heroes) {
            hero.set(sprites::hero::parameter::moving, true);
            hero.update(dt);
            for (const fb::Quad& quad : hero.quads({.position = feet, .scale = {4, 4}}))
                draw_quad(renderer, textures[static_cast<std::size_t>(quad.page)], quad);
            feet.x += 192;
        }
        if (screenshot && tick == 15) break;
        SDL_RenderPresent(renderer);
    }

    int status = 0;
    if (screenshot) {
        SDL_Surface* pixels = SDL_RenderReadPixels(renderer, nullptr);
        status = pixels && SDL_SaveBMP(pixels, screenshot) ? 0 : 1;
        SDL_DestroySurface(pixels);
    }
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return status;
}
