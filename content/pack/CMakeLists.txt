creel_layer(pack
    SOURCES
        manifest.cpp
        pack.cpp
        zip_format.cpp
        zip_reader.cpp
        zip_writer.cpp
    PUBLIC Creel::art Creel::model
    PRIVATE Creel::check PkgConfig::GLTF)
