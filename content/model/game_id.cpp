#include "content/model/game_id.h"

#include "content/model/edit/field_edits.h"
#include "content/model/kinds/project.h"

#include <fmt/core.h>

#include <random>

namespace creel {
namespace {

constexpr std::string_view random_id_prefix = "game_";
constexpr std::size_t random_id_digits = 24;

} // namespace

std::string game_id(const Snapshot& content) {
    const auto& id = content.project()->as<Project>().id;
    return id.empty() ? game_name(content) : id;
}

std::string game_name(const Snapshot& content) {
    const auto& project = content.project();
    return project->is_translated() ? project->shown_as(project->written())->name() : project->name();
}

Snapshot with_new_game_id(const Snapshot& content) {
    std::random_device random;
    const auto id = fmt::format("{}{:08x}{:08x}{:08x}", random_id_prefix, random(), random(), random());
    return content.with(assign(content, {Project::key(), {"id"}, id}));
}

bool is_random_game_id(std::string_view id) {
    return id.starts_with(random_id_prefix) && id.size() == random_id_prefix.size() + random_id_digits;
}

} // namespace creel
