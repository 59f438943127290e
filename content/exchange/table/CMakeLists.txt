# Not by pkg-config: on Debian 13 its file requires a package that it does not install.
find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)
creel_layer(table
    SOURCES
        cell_reader.cpp
        cell_writer.cpp
        columns.cpp
        delimited_text.cpp
        markdown_table.cpp
        quantity.cpp
        record_names.cpp
        row_importer.cpp
        row_sorts.cpp
        sheet.cpp
        table_export.cpp
        table_import.cpp
        table_layout.cpp
        table_reader.cpp
        text_encoding.cpp
        xlsx_package.cpp
        xlsx_reader.cpp
        xlsx_writer.cpp
    PUBLIC Creel::store
    PRIVATE PkgConfig::LIBZIP "${XLSXWRITER_LIBRARY}")
