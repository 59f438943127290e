creel_layer(board_client
    SOURCES board_address.cpp board_answers.cpp board_client.cpp guest_file.cpp outbox.cpp
    PUBLIC Creel::ranked Qt6::Network)
