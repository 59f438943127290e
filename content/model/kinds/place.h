#pragma once

#include "content/model/kind.h"
#include "content/model/kinds/requirements.h"
#include "content/model/kinds/reward.h"
#include "content/model/kinds/scenery.h"

namespace creel {

struct Stock {
    std::vector<std::string> gear;
    std::vector<std::string> baits;

    static const Table& table();
};

/// What a host says once its requirements hold.
struct Dialogue {
    Requirements requirements;
    std::vector<std::string> lines;

    static const Table& table();
};

struct Host {
    std::string name;
    /// One for each level of favour, from 0. The last holds from there on.
    std::vector<std::string> lines;
    std::string picture;
    std::vector<Dialogue> dialogues;

    static const Table& table();
};

struct Place : Common {
    Cell cell;
    /// A road is two-way, whichever end lists it.
    std::vector<std::string> roads;
    Requirements requirements;
    std::vector<std::string> spots;
    std::vector<std::string> bait_tables;
    std::vector<std::string> quests;
    std::vector<std::string> rivals;
    Stock sells;
    Reward gives;
    bool bed = false;
    bool trains = false;
    Host host;
    Scenery scenery;

    /// An outpost buys fish.
    bool is_outpost() const { return trains || !sells.gear.empty() || !sells.baits.empty(); }

    /// Whether a reference at this path is a road. A road joins two places, and neither uses or holds the
    /// other.
    static bool is_road(const Path& path) { return path.starts_with({"roads"}); }

    static const Kind& kind();
    static const Table& table();
};

/// A project without places has everything at hand, and no career.
bool is_sandbox(const Snapshot& content);

/// The places that lie under another, each with the first place by id on its cell.
std::map<std::string, std::shared_ptr<const Record>> hidden_places(const Snapshot& content);

} // namespace creel
