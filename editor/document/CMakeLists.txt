creel_layer(document
    SOURCES document.cpp document.h edit_command.cpp field_text.cpp live_proofs.cpp live_proofs.h
    PUBLIC Creel::pipeline Creel::view Qt6::Gui
    PRIVATE Qt6::Concurrent)
set_target_properties(creel_document PROPERTIES AUTOMOC ON)
