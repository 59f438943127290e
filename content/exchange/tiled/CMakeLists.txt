pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)

creel_layer(tiled
    SOURCES
        earlier_export.cpp
        format/layer_data.cpp
        format/map_files.cpp
        format/marker_objects.cpp
        format/node.cpp
        format/projection.cpp
        format/tiled_map.cpp
        format/tilesets.cpp
        format/xml_tree.cpp
        map_export.cpp
        map_import.cpp
        marker_places.cpp
        palette.cpp
        tile_matcher.cpp
        tiled_writer.cpp
        tileset_image.cpp
    PUBLIC Creel::store
    PRIVATE PkgConfig::ZLIB PkgConfig::ZSTD)
target_compile_definitions(creel_tiled PRIVATE ZLIB_CONST)
