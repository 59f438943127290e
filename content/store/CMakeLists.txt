creel_layer(store
    SOURCES
        asset_folder.cpp
        autosave.cpp
        disk.cpp
        failure.cpp
        file_claim.cpp
        imported_file.cpp
        journal.cpp
        manifest.cpp
        output.cpp
        pack.cpp
        private_folder.cpp
        process.cpp
        project_folder.cpp
        record_files.cpp
        scratch_folder.cpp
        write_files.cpp
        zip_archive.cpp
    PUBLIC Creel::art Creel::model Qt6::Core
    PRIVATE PkgConfig::LIBZIP)
