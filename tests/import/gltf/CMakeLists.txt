flipbook_add_tests(gltf LIBRARIES flipbook::gltf_loader flipbook::gltf)
