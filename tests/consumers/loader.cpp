// A user's program that needs the opt-in parts. It prints the size of an image, and calls each library that they bring.
#include <cstdio>
#include <flipbook/image.hpp>
#include <nlohmann/json_fwd.hpp>
#include <pugixml.hpp>
#include <tiny_gltf.h>

int main(int argc, char** argv) {
    const auto image = flipbook::load_image(argv[argc - 1]).value();
    std::printf("%d wide\n", image.size.x);
    return pugi::xml_document().load_string("<atlas/>") && tinygltf::IsDataURI("data:image/png;base64,") ? 0 : 1;
}
