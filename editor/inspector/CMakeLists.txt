creel_layer(inspector
    SOURCES
        asset_editors.cpp
        choice_list_editor.cpp
        dictionary_editor.cpp
        field_editor.cpp field_editor.h
        field_menu.cpp
        field_row.cpp field_row.h
        form_filter.cpp
        inspector.cpp inspector.h
        line_editors.cpp
        record_form.cpp record_form.h
        record_form_rows.cpp
        reference_editors.cpp
        rows_editor.cpp rows_editor.h
        section.cpp section.h
        switch_form.cpp
        switches_editor.cpp
    PUBLIC Creel::widgets)
creel_share_qt(creel_inspector creel_widgets)
