# Not by pkg-config: on Debian 13 its file requires a package that it does not install.
find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)
creel_layer(table
    SOURCES
        cell_reader.cpp
        cell_writer.cpp
        columns.cpp
        delimited_text.cpp
        heading_units.cpp
        import_log.cpp
        markdown_table.cpp
        merged_cells.cpp
        number_format.cpp
        quantity.cpp
        record_names.cpp
        row_cells.cpp
        row_importer.cpp
        row_sorts.cpp
        sheet.cpp
        stray_units.cpp
        table_export.cpp
        table_import.cpp
        table_layout.cpp
        table_reader.cpp
        table_search.cpp
        text_encoding.cpp
        units.cpp
        xlsx_package.cpp
        xlsx_reader.cpp
        xlsx_writer.cpp
    PUBLIC Creel::store
    PRIVATE PkgConfig::LIBZIP "${XLSXWRITER_LIBRARY}")
