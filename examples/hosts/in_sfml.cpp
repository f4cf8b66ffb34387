// How do I draw with SFML? Two heroes walk, the second mirrored. SFML loads the texture, so flipbook needs only its
// size. Given a file name, it saves its 21st tick there and ends.
#include <SFML/Graphics.hpp>

#include <array>
#include <flipbook/flipbook.hpp>

namespace fb = flipbook;

static void draw_quad(sf::RenderTarget& target, const sf::Texture& texture, const fb::Quad& quad) {
    const sf::Vector2f size(texture.getSize()); // SFML's texture coordinates are pixels
    std::array<sf::Vertex, 4> corners;
    for (std::size_t i = 0; i < 4; ++i) {
        corners[i].position = {quad.position[i].x, quad.position[i].y};
        corners[i].texCoords = {quad.uv[i].x * size.x, quad.uv[i].y * size.y};
    }
    target.draw(corners.data(), 4, sf::TriangleFan, &texture);
}

int main(int argc, char** argv) {
    sf::RenderWindow window(sf::VideoMode(384, 192), "flipbook in SFML");
    window.setFramerateLimit(60);
    sf::Texture texture;
    if (!texture.loadFromFile(FLIPBOOK_ART_DIR "/hero.png")) return 1;

    const glm::ivec2 size(texture.getSize().x, texture.getSize().y);
    const auto sheet = fb::Sheet::grid({.image = size, .frame = {48, 48}, .pivot = {0.5f, 0.75f}}).value();
    const auto clips =
        fb::AnimationSet<>::make(sheet, {{"walk", {.frames = sheet.row(4, 6), .each = fb::ms(100)}}}).value();
    fb::Animator east{clips, "walk"};
    fb::Animator west{clips, "walk"};
    west.face(fb::Facing::left);

    const char* screenshot = argc > 1 ? argv[1] : nullptr;
    sf::Clock clock;
    for (int tick = 1;; ++tick) {
        for (sf::Event event{}; window.pollEvent(event);)
            if (event.type == sf::Event::Closed) return 0;
        const fb::Time dt = screenshot ? fb::fps(60) : fb::seconds(clock.restart().asSeconds());
        east.update(dt);
        west.update(dt);

        window.clear({40, 44, 62});
        draw_quad(window, texture, east.quad({.position = {96, 144}, .scale = {4, 4}}));
        draw_quad(window, texture, west.quad({.position = {288, 144}, .scale = {4, 4}}));
        if (screenshot && tick == 21) break;
        window.display();
    }

    sf::Texture shot;
    shot.create(384, 192);
    shot.update(window);
    return shot.copyToImage().saveToFile(screenshot) ? 0 : 1;
}
