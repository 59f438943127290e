#include "content/model/kind.h"

#include "content/model/kinds/bait.h"
#include "content/model/kinds/bait_table.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/calendar.h"
#include "content/model/kinds/condition.h"
#include "content/model/kinds/fish.h"
#include "content/model/kinds/gear.h"
#include "content/model/kinds/locale.h"
#include "content/model/kinds/place.h"
#include "content/model/kinds/playtest.h"
#include "content/model/kinds/project.h"
#include "content/model/kinds/quest.h"
#include "content/model/kinds/rival.h"
#include "content/model/kinds/scenario.h"
#include "content/model/kinds/spot.h"
#include "content/model/kinds/tile.h"
#include "content/model/kinds/vocabulary.h"

#include <algorithm>
#include <array>

namespace creel {
namespace {

constexpr std::string_view extension = ".json";

} // namespace

std::span<const Kind* const> all_kinds() {
    static const std::array kinds{
        &Project::kind(), &Place::kind(),     &Spot::kind(),           &Boss::kind(),
        &Fish::kind(),    &Tile::kind(),      &Bait::kind(),           &BaitTable::kind(),
        &Gear::kind(),    &Condition::kind(), &Rival::kind(),          &Quest::kind(),
        &Season::kind(),  &Weather::kind(),   &BaitTypeRecord::kind(), &GearSlotRecord::kind(),
        &Locale::kind(),  &Playtest::kind(),  &Scenario::kind()};
    return kinds;
}

const Kind* find_kind(std::string_view key) {
    const auto kinds = all_kinds();
    const auto found = std::ranges::find(kinds, key, &Kind::key);
    return found == kinds.end() ? nullptr : *found;
}

std::string RecordKey::text() const {
    return kind == nullptr || kind->single ? id : std::string(kind->key).append("/").append(id);
}

std::string RecordKey::file() const {
    return text().append(extension);
}

std::strong_ordering RecordKey::operator<=>(const RecordKey& other) const {
    const auto kinds = all_kinds();
    return kind == other.kind ? id <=> other.id
                              : std::ranges::find(kinds, kind) <=> std::ranges::find(kinds, other.kind);
}

std::optional<RecordKey> key_for_file(std::string_view file) {
    if (!file.ends_with(extension)) {
        return std::nullopt;
    }
    file.remove_suffix(extension.size());
    const auto slash = file.find('/');
    const auto* kind = find_kind(file.substr(0, slash));
    const bool in_folder = slash != std::string_view::npos;
    const auto id = in_folder ? file.substr(slash + 1) : file;
    if (kind == nullptr || kind->single == in_folder || id.empty() ||
        id.find('/') != std::string_view::npos) {
        return std::nullopt;
    }
    return RecordKey{kind, std::string(id)};
}

} // namespace creel
