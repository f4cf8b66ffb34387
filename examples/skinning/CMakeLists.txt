flipbook_add_example(skinning ARGS --headless
    LIBRARIES flipbook_support flipbook_model_painter flipbook::loader flipbook::gltf_loader
    EXPECT "He ended 9 m away, as a sprite\nGPU and CPU skinning agree: in 16 poses")
