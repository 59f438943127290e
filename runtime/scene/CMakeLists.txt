creel_layer(scene
    SOURCES
        art/board_art.cpp
        art/fish_mesh.cpp
        art/fish_shapes.cpp
        art/lake_art.cpp
        art/model_mesh.cpp
        art/props.cpp
        art/scenery.cpp
        art/solids.cpp
        art/tile_art.cpp
        art/water_colour.cpp
        forecast.cpp
        image.cpp
        mesh.cpp
        pictures.cpp
        scene_maker.cpp
        views/board_camera.cpp
        views/board_view.cpp
        views/dive_view.cpp
        views/fish_batches.cpp
        views/ground_view.cpp
        views/lake_view.cpp
        views/particles.cpp
        views/side_camera.cpp
    PUBLIC Creel::core glm::glm)
target_compile_definitions(creel_scene PUBLIC GLM_FORCE_CTOR_INIT)
