#include "tests/support/lake.h"

namespace creel::test {

Files lake(const Files& changes) {
    auto files = changes;
    files.insert(
        {{"project.json", R"({"format": 1, "rules": {"dice": {"roll_ms": 0}, "duel": {"pause_ms": 0}}})"},
         {"spots/lake.json",
          R"({"hooking": "dice", "landing": "duel", "fish": ["carp", "chub", "fry", "ghost", "king"]})"},
         {"fish/fry.json",
          R"({"price": 3, "duel": {"ac": 5, "hp": 4, "attack": 2, "damage": "1d3", "initiative": -2}})"},
         {"fish/carp.json",
          R"({"rank": 5, "rarity": 9, "likes": "insect", "duel": {"ac": 9, "hp": 13, "attack": 3, "damage": "1d6+1"}})"},
         {"fish/chub.json", R"({"rank": 6})"},
         {"fish/ghost.json", R"({"rank": 6, "time": "night"})"},
         {"fish/king.json",
          R"({"rank": 20, "duel": {"ac": 20, "hp": 220, "attack": 13, "damage": "4d12+9", "initiative": 5}})"},
         {"conditions/hooked.json", R"({"advantage": true})"},
         {"gear/rod.json", R"({"slot": "rod", "effects": {"opens_with": ["hooked"]}})"},
         {"baits/grub.json", R"({"type": "insect", "bites": 2})"},
         {"bait_tables/bank.json", R"({"dc": 9, "entries": [{"bait": "grub"}]})"},
         {"rivals/warden.json", R"({"catch_bonus": 3, "stake": 50, "reward": {"xp": 100}})"}});
    return files;
}

CastPlan lake_plan(const Files& files, const Angler& angler) {
    const auto content = content_of(files);
    return CastPlan::of(content, content.find(key_of("spots/lake")), angler);
}

} // namespace creel::test
