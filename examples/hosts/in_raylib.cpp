// How do I draw a character of a built project with raylib? Three heroes walk, each in four layers: one to the right,
// one mirrored and in other equipment, and one away from us. Given a file name, it saves its 15th tick there and ends.
#include <raylib.h>
#include <rlgl.h>

#include <array>
#include <flipbook/project.hpp>
#include <vector>

namespace fb = flipbook;

static void draw_quad(const Texture2D& texture, const fb::Quad& quad) {
    // raylib culls corners that go clockwise on the screen. A quad's do, unless it is mirrored.
    const glm::vec2 across = quad.position[1] - quad.position[0];
    const glm::vec2 down = quad.position[3] - quad.position[0];
    const bool clockwise = across.x * down.y > across.y * down.x;
    rlSetTexture(texture.id);
    rlBegin(RL_QUADS);
    rlColor4ub(255, 255, 255, 255);
    for (std::size_t i = 0; i < 4; ++i) {
        const std::size_t corner = clockwise ? 3 - i : i;
        rlTexCoord2f(quad.uv[corner].x, quad.uv[corner].y);
        rlVertex2f(quad.position[corner].x, quad.position[corner].y);
    }
    rlEnd();
    rlSetTexture(0);
}

/// Reads characters.flipbook, which the build put beside the program.
static fb::Result<fb::Project> load_bundle() {
    int size = 0;
    unsigned char* bytes = LoadFileData(TextFormat("%scharacters.flipbook", GetApplicationDirectory()), &size);
    auto project = fb::Project::from_bytes({bytes, static_cast<std::size_t>(size)});
    UnloadFileData(bytes);
    return project;
}

int main(int argc, char** argv) {
    SetTraceLogLevel(LOG_WARNING);
    InitWindow(576, 192, "flipbook in raylib");
    if (!IsWindowReady()) return 1;
    SetTargetFPS(60);

    const fb::Project art = load_bundle().value();
    std::vector<Texture2D> textures;
    for (std::size_t page = 0; page < art.pages().size(); ++page)
        textures.push_back(LoadTexture(TextFormat("%scharacters-%zu.png", GetApplicationDirectory(), page)));

    std::array<fb::Character, 3> heroes;
    heroes.fill(art.spawn("hero").value());
    heroes[0].face(fb::Facing::right);
    heroes[1].face(fb::Facing::left);
    heroes[1].wear("armour", "plate");
    heroes[1].wear("sword", "ember");
    heroes[2].face(fb::Facing::up);

    const char* screenshot = argc > 1 ? argv[1] : nullptr;
    bool failed = false;
    for (int tick = 1; !WindowShouldClose(); ++tick) {
        BeginDrawing();
        ClearBackground({40, 44, 62, 255});
        glm::vec2 feet(96, 144);
        for (fb::Character& hero : heroes) {
            hero.set("moving", true);
            hero.update(screenshot ? fb::fps(60) : fb::seconds(GetFrameTime()));
            for (const fb::Quad& quad : hero.quads({.position = feet, .scale = {4, 4}}))
                draw_quad(textures[static_cast<std::size_t>(quad.page)], quad);
            feet.x += 192;
        }
        if (screenshot && tick == 15) {
            rlDrawRenderBatchActive();
            const Image shot = LoadImageFromScreen();
            failed = !ExportImage(shot, screenshot);
            UnloadImage(shot);
            break;
        }
        EndDrawing();
    }
    for (const Texture2D& texture : textures) UnloadTexture(texture);
    CloseWindow();
    return failed ? 1 : 0;
}
