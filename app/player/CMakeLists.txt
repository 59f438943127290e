creel_program(creel-player SOURCES main.cpp LINK Creel::pipeline Creel::sound)
