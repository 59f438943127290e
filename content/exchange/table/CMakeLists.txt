pkg_check_modules(MD4C REQUIRED IMPORTED_TARGET md4c)
# Not by pkg-config: on Debian 13 its file requires a package that it does not install.
find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)
creel_layer(table
    SOURCES
        cells/cell_reader.cpp
        cells/cell_writer.cpp
        cells/columns.cpp
        cells/quantity.cpp
        cells/record_names.cpp
        cells/units.cpp
        formats/delimited_text.cpp
        formats/markdown_table.cpp
        formats/merged_cells.cpp
        formats/number_format.cpp
        formats/sheet.cpp
        formats/table_reader.cpp
        formats/text_encoding.cpp
        formats/xlsx_package.cpp
        formats/xlsx_reader.cpp
        formats/xlsx_writer.cpp
        import_log.cpp
        layout/heading_units.cpp
        layout/row_sorts.cpp
        layout/stray_units.cpp
        layout/table_layout.cpp
        layout/table_search.cpp
        row_cells.cpp
        row_importer.cpp
        table_export.cpp
        table_import.cpp
    PUBLIC Creel::store
    PRIVATE PkgConfig::LIBZIP PkgConfig::MD4C "${XLSXWRITER_LIBRARY}")
