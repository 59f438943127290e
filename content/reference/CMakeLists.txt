creel_layer(reference SOURCES field_reference.cpp PUBLIC Creel::model)

# Only for scripts/reference.
creel_program(creel-reference SOURCES main.cpp LINK Creel::reference)
set_target_properties(creel-reference PROPERTIES EXCLUDE_FROM_ALL ON)
