pkg_check_modules(GLTF REQUIRED IMPORTED_TARGET tinygltf stb)

creel_layer(art
    SOURCES
        gltf_accessor.cpp
        gltf_document.cpp
        gltf_figure.cpp
        gltf_files.cpp
        gltf_material.cpp
    PUBLIC Creel::model
    PRIVATE PkgConfig::GLTF)
