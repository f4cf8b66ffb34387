// How do I draw with SDL2's renderer? Two heroes walk: the first through SDL_RenderGeometry, which suits every frame,
// and the second, mirrored, through SDL_RenderCopyEx. Given a file name, it saves its 21st tick there and ends.
#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <array>
#include <flipbook/flipbook.hpp>
#include <flipbook/image.hpp>

namespace fb = flipbook;

static void draw_quad(SDL_Renderer* renderer, SDL_Texture* texture, const fb::Quad& quad) {
    std::array<SDL_Vertex, 4> corners{};
    for (std::size_t i = 0; i < 4; ++i)
        corners[i] = {{quad.position[i].x, quad.position[i].y}, {255, 255, 255, 255}, {quad.uv[i].x, quad.uv[i].y}};
    const std::array triangles{0, 1, 2, 0, 2, 3};
    SDL_RenderGeometry(renderer, texture, corners.data(), 4, triangles.data(), 6);
}

static void copy_rect(SDL_Renderer* renderer, SDL_Texture* texture, const fb::Animator<>& sprite,
                      const fb::Placement& at) {
    const fb::PixelRect from = sprite.frame().rect;
    const fb::Rect to = sprite.quad(at).bounds();
    const SDL_Rect source{from.x, from.y, from.width, from.height};
    const SDL_FRect target{to.x, to.y, to.width, to.height};
    const bool flipped = sprite.mirrored() != sprite.frame().flip_x;
    SDL_RenderCopyExF(renderer, texture, &source, &target, 0, nullptr, flipped ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

int main(int argc, char** argv) {
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || SDL_CreateWindowAndRenderer(384, 192, 0, &window, &renderer) != 0) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }

    const fb::Image image = fb::load_image(FLIPBOOK_ART_DIR "/hero.png").value();
    SDL_Texture* texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, image.size.x, image.size.y);
    SDL_UpdateTexture(texture, nullptr, image.pixels.data(), image.size.x * 4);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);

    const auto sheet = fb::Sheet::grid({.image = image.size, .frame = {48, 48}, .pivot = {0.5f, 0.75f}}).value();
    const auto clips =
        fb::AnimationSet<>::make(sheet, {{"walk", {.frames = sheet.row(4, 6), .each = fb::ms(100)}}}).value();
    fb::Animator east{clips, "walk"};
    fb::Animator west{clips, "walk"};
    west.face(fb::Facing::left);

    const char* screenshot = argc > 1 ? argv[1] : nullptr;
    Uint64 before = SDL_GetTicks64();
    for (int tick = 1; !SDL_QuitRequested(); ++tick) {
        const Uint64 now = SDL_GetTicks64();
        const fb::Time dt = screenshot ? fb::fps(60) : fb::ms(now - before);
        before = now;
        east.update(dt);
        west.update(dt);

        SDL_SetRenderDrawColor(renderer, 40, 44, 62, 255);
        SDL_RenderClear(renderer);
        draw_quad(renderer, texture, east.quad({.position = {96, 144}, .scale = {4, 4}}));
        copy_rect(renderer, texture, west, {.position = {288, 144}, .scale = {4, 4}});
        if (screenshot && tick == 21) break;
        SDL_RenderPresent(renderer);
    }

    int status = 0;
    if (screenshot) {
        SDL_Surface* pixels = SDL_CreateRGBSurfaceWithFormat(0, 384, 192, 24, SDL_PIXELFORMAT_RGB24);
        SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGB24, pixels->pixels, pixels->pitch);
        status = SDL_SaveBMP(pixels, screenshot) == 0 ? 0 : 1;
        SDL_FreeSurface(pixels);
    }
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return status;
}
