creel_program(creel-editor SOURCES main.cpp LINK Creel::speaker Creel::window)
