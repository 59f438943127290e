#pragma once

#include "content/model/kind.h"
#include "content/model/kinds/cues.h"
#include "content/model/kinds/custom_field.h"
#include "content/model/kinds/game_target.h"
#include "content/model/kinds/reward.h"
#include "content/model/kinds/rules.h"
#include "content/model/kinds/scenery.h"
#include "content/model/kinds/theme.h"
#include "content/model/schema/overrides.h"

namespace creel {

enum class Units : std::uint8_t { imperial, metric };

struct SavedQuery {
    std::string id;
    std::string query;

    static const Table& table();
};

struct Project : Common {
    /// The newest format of projects and packs that this build reads, and the one that it writes.
    static constexpr int current_format = 1;

    int format = current_format;
    std::string id;
    std::string version;
    std::string language = "en";
    Start start;
    Overrides<Rules> rules;
    int long_shot_tries = 200;
    Units units = Units::imperial;
    CurrencyNames currencies;
    CustomFields custom_fields;
    std::vector<std::string> ending;
    GameTheme theme;
    Scenery scenery;
    AnglerLook angler;
    CueSounds sounds;
    std::vector<GameTarget> targets;
    std::vector<SavedQuery> queries;

    static RecordKey key();
    static const Kind& kind();
    static const Table& table();
};

/// The defaults, with the project's overrides.
Rules project_rules(const Snapshot& content);

} // namespace creel
