creel_layer(art
    SOURCES
        font_check.cpp
        gather.cpp
        gltf_accessor.cpp
        gltf_animation.cpp
        gltf_description.cpp
        gltf_document.cpp
        gltf_frame.cpp
        gltf_material.cpp
        gltf_numbers.cpp
        gltf_primitive.cpp
        gltf_skeleton.cpp
        gltf_textures.cpp
        gltf_triangles.cpp
        gltf_wrapping.cpp
        image.cpp
        picture_reader.cpp
        sound_reader.cpp
        webp.cpp
    PUBLIC Creel::model
    PRIVATE PkgConfig::GLTF)
