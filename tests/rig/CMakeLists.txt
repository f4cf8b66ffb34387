flipbook_add_tests(rig LIBRARIES flipbook::gltf flipbook::stb)
