creel_layer(pages
    SOURCES
        bait/bait_page.cpp bait/bait_page.h
        bait/dice_form.cpp
        bait/heat_map.cpp bait/heat_map.h
        bait/odds_sheet.cpp
        bait/table_form.cpp
        bait/zone_form.cpp
        boss/boss_page.cpp boss/boss_page.h
        boss/stamina_bar.cpp
        boss/tactic_list.cpp boss/tactic_list.h
        boss/verdict_banner.cpp
        boss/verdict_words.cpp
        depth/depth_chart.cpp depth/depth_chart.h
        depth/depth_layout.cpp
        depth/depth_page.cpp depth/depth_page.h
        depth/depth_painter.cpp
        diagram/diagram.cpp
        diagram/diagram_painter.cpp
        diagram/diagram_view.cpp diagram/diagram_view.h
        equipment/comparison.cpp
        equipment/equipment_page.cpp equipment/equipment_page.h
        equipment/gear_diagram.cpp
        map/map_canvas.cpp map/map_canvas.h
        map/map_marks.cpp
        map/map_page.cpp map/map_page.h
        map/map_scene.cpp
        map/map_tools.cpp
        map/map_view.cpp map/map_view.h
        map/marker_list.cpp
        map/path_overlay.cpp
        map/resize_dialog.cpp
        map/stroke.cpp
        map/tile_painter.cpp
        map/tile_palette.cpp
        settings_page.cpp settings_page.h
        table/cell_delegate.cpp
        table/cell_edits.cpp
        table/record_header.cpp
        table/table_model.cpp table/table_model.h
        table/table_page.cpp table/table_page.h
        world/place_diagram.cpp
        world/quest_diagram.cpp
        world/world_page.cpp world/world_page.h
    PUBLIC Creel::inspector)
creel_share_qt(creel_pages creel_common)
