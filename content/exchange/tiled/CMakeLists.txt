pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)

creel_layer(tiled
    SOURCES
        earlier_export.cpp
        layer_data.cpp
        map_export.cpp
        map_files.cpp
        map_import.cpp
        marker_objects.cpp
        marker_places.cpp
        node.cpp
        palette.cpp
        projection.cpp
        tile_matcher.cpp
        tile_sheet.cpp
        tiled_map.cpp
        tiled_writer.cpp
        tilesets.cpp
        xml_tree.cpp
    PUBLIC Creel::store
    PRIVATE PkgConfig::ZLIB PkgConfig::ZSTD)
