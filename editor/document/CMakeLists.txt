creel_layer(document
    SOURCES
        asset_renames.cpp
        autosaver.cpp
        autosaver.h
        document.cpp
        document.h
        edit_command.cpp
        field_text.cpp
        folder_watcher.cpp
        folder_watcher.h
        live_proofs.cpp
        live_proofs.h
    PUBLIC Creel::language Creel::pipeline Creel::records Creel::table Creel::tiled Qt6::Gui
    PRIVATE Qt6::Concurrent)
set_target_properties(creel_document PROPERTIES AUTOMOC ON)
