flipbook_add_tests(gltf LIBRARIES flipbook::gltf flipbook::stb)
