creel_layer(store
    SOURCES
        asset_folder.cpp
        autosave.cpp
        disk.cpp
        file_claim.cpp
        imported_file.cpp
        journal.cpp
        output.cpp
        pack_file.cpp
        private_folder.cpp
        project_folder.cpp
        record_files.cpp
        scratch_folder.cpp
        write_files.cpp
    PUBLIC Creel::art Creel::pack Creel::system Qt6::Core)
