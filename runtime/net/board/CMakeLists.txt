add_library(creel_board_client INTERFACE)
add_library(Creel::board_client ALIAS creel_board_client)
