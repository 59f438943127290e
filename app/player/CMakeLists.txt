creel_program(creel-player SOURCES launch.cpp main.cpp LINK Creel::pipeline Creel::sound)
