creel_layer(widgets
    SOURCES
        asset_files.cpp
        cramped_scroller.cpp
        figure_list.cpp
        focus_ring.cpp
        gear_button.cpp
        icons.cpp
        id_box.cpp
        language_picker.cpp
        latest_job.cpp
        line_label.cpp
        menus.cpp
        overwrite.cpp
        path_box.cpp
        query_box.cpp
        record_actions.cpp
        record_box.cpp
        record_clipboard.cpp
        record_drag.cpp
        record_picker.cpp
        search_list.cpp
        shrinking_button.cpp
        step_list.cpp
        step_list.h
        switch_menu.cpp
        tab_order.cpp
        task.cpp
        theme.cpp
        when_button.cpp
        widgets.cpp
    PUBLIC Creel::document Creel::session Qt6::Concurrent Qt6::Svg Qt6::Widgets)
creel_use_qt(creel_widgets
    <QAction> <QApplication> <QBoxLayout> <QDialog> <QFutureWatcher> <QLabel> <QLineEdit> <QPainter>
    <QToolButton> <QUndoStack> <QWidget>)

find_path(BOOTSTRAP_ICONS water.svg PATHS /usr/share/bootstrap-icons PATH_SUFFIXES svg icons REQUIRED)
set(icons
    arrow-clockwise arrow-counterclockwise arrow-down arrow-right-short arrow-up arrows-fullscreen arrows-move
    aspect-ratio bar-chart-steps box-arrow-up-right box-seam brush bug check-circle-fill chevron-down chevron-right
    clipboard cone-striped dice-5 exclamation-triangle-fill eye eyedropper files folder-plus folder2-open
    grid-3x3-gap hourglass-split info-circle-fill layers map moon-stars paint-bucket palette pause-fill pencil
    percent play-fill plus-lg save search skip-end-fill slash-lg sliders square stop-fill symmetry-horizontal
    symmetry-vertical table tools trash trophy water wrench-adjustable x-lg x-octagon-fill zoom-in zoom-out
    binoculars graph-up-arrow lightning people download upload
    arrow-left arrow-right book question-circle
    diagram-3 flag geo-alt journal-check layout-split signpost-split
    bar-chart-line caret-left-fill caret-right-fill person-gear record-circle translate
    lightbulb magic wind calendar3 cloud-sun inboxes tags
    fonts image music-note-beamed volume-mute tsunami file-earmark bookmark)
list(TRANSFORM icons REPLACE ".+" "${BOOTSTRAP_ICONS}/\\0.svg")
qt_add_resources(creel_widgets bootstrap_icons PREFIX /icons BASE "${BOOTSTRAP_ICONS}" FILES ${icons})
qt_add_resources(creel_widgets own_icons PREFIX / FILES icons/creel.svg icons/fish.svg)
