creel_layer(art
    SOURCES
        gltf_accessor.cpp
        gltf_description.cpp
        gltf_document.cpp
        gltf_files.cpp
        gltf_frame.cpp
        gltf_material.cpp
        gltf_numbers.cpp
        gltf_primitive.cpp
        gltf_textures.cpp
        gltf_triangles.cpp
        gltf_wrapping.cpp
        webp.cpp
    PUBLIC Creel::model
    PRIVATE PkgConfig::GLTF)
