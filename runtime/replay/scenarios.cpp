#include "runtime/replay/scenarios.h"

#include "content/model/edit/field_edits.h"
#include "content/model/edit/record_edits.h"
#include "content/model/id.h"
#include "content/model/kinds/project.h"
#include "content/model/kinds/scenario.h"
#include "runtime/core/career/status.h"
#include "runtime/core/career/step.h"
#include "runtime/replay/saved_values.h"

#include <algorithm>

namespace creel {

Career at_tier(const Snapshot& content, Career career, int tier) {
    career.tier = tier;
    career.bosses.clear();
    for (const auto& [own_tier, bosses] : bosses_by_tier(content)) {
        for (const auto& boss : own_tier < tier ? std::span(bosses) : std::span<const RecordPtr>()) {
            career.bosses.insert(boss->id());
        }
    }
    const auto levels = project_rules(content).duel.levels;
    for (const auto& place : tier > 1 ? content.records(Place::kind()) : std::span<const RecordPtr>()) {
        const auto& asked = place->as<Place>().requirements;
        if (asked.tier > tier || !std::ranges::all_of(asked.bosses, [&career](const std::string& id) {
                return career.bosses.contains(id);
            })) {
            continue;
        }
        career.skill = std::max(career.skill, asked.skill);
        if (asked.level >= 1 && asked.level <= std::ssize(levels)) {
            career.inventory.xp = std::max<std::int64_t>(
                career.inventory.xp, levels[static_cast<std::size_t>(asked.level - 1)].xp);
        }
        for (const auto& quest : asked.quests) {
            career.quests_done.emplace(quest, 1);
            career.quests.erase(quest);
        }
        for (const auto& piece : asked.gear) {
            career.inventory.owned.insert(piece);
        }
    }
    return career;
}

tl::expected<Edit, Message> save_scenario(const Snapshot& content, const std::string& name,
                                          const Career& career) {
    const auto saved = content.records(Scenario::kind());
    if (const auto same = std::ranges::find(saved, name, &Record::name);
        same != saved.end() && !(*same)->is_broken()) {
        const auto& key = (*same)->key();
        return assign(content,
                      std::array<Assignment, 2>{
                          {{key, {"fish"}, career.forced_fish}, {key, {"career"}, sparse_value(career)}}},
                      {phrase("Save the scenario %1"), {name}});
    }
    return add_record(
        content, {&Scenario::kind(), free_id(content, Scenario::kind(), id_from_name(name, "scenario"))},
        Value::Object{{"name", name}, {"fish", career.forced_fish}, {"career", sparse_value(career)}});
}

tl::expected<Career, Message> read_scenario(const Snapshot& content, const Record& scenario) {
    const auto& fields = scenario.as<Scenario>();
    auto career = read_sparse_career(fields.career);
    if (!career) {
        return tl::unexpected(Message(
            {"%1: %2"}, {scenario.key().file(),
                         Message(phrase("%1 holds what it cannot."),
                                 {in_quotes(career.error().empty() ? "career" : career.error().text())})}));
    }
    if (CareerLog log; !career->place.empty()) {
        adapt(content, *career, log);
    }
    career->forced_fish = fields.fish;
    return std::move(*career);
}

} // namespace creel
