creel_layer(pages
    SOURCES
        depth/depth_chart.cpp depth/depth_chart.h
        depth/depth_layout.cpp
        depth/depth_page.cpp depth/depth_page.h
        depth/depth_painter.cpp
        settings_page.cpp settings_page.h
        table/cell_delegate.cpp
        table/cell_edits.cpp
        table/record_header.cpp
        table/table_model.cpp table/table_model.h
        table/table_page.cpp table/table_page.h
    PUBLIC Creel::inspector)
creel_share_qt(creel_pages creel_common)
