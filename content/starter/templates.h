#pragma once

#include "content/model/snapshot.h"

namespace creel {

/// What a new project can start as.
struct ProjectTemplate {
    std::string_view key;
    Phrase name;
    Phrase summary;
    Snapshot (*make)() = nullptr;
};

/// The starter comes first.
std::span<const ProjectTemplate> project_templates();

/// The project in `content/coast`, as built into the programs.
Snapshot coast_project();

} // namespace creel
