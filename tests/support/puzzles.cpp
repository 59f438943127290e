#include "tests/support/puzzles.h"

#include "content/model/edit/field_edits.h"
#include "content/model/json/json_writer.h"
#include "runtime/core/random.h"

#include <algorithm>
#include <array>

namespace creel::test {
namespace {

class PuzzleMaker {
public:
    explicit PuzzleMaker(std::uint32_t seed)
        : random_(seed), acts_(seed % 2 == 1), width_(pick(2, acts_ ? 4 : 5)),
          height_(pick(2, acts_ ? 3 : 4)) {}

    Snapshot make() {
        set("spots/mill_pond", {"map"}, map());
        set("spots/mill_pond", {"rules", "tile"},
            Value::Object{
                {"line", pick(2, 7)}, {"yank_cooldown", pick(0, 3)}, {"max_beats", pick(3, acts_ ? 8 : 14)}});
        auto own = temper();
        own["stamina"] = pick(4, 16);
        set("fish/old_whiskers", {"tile"}, own);
        Value::List phases;
        for (auto count = pick(0, 2); count > 0; --count) {
            phases.emplace_back(temper())["at_stamina"] = pick(1, 12);
        }
        set("bosses/old_whiskers", {"phases"}, phases);
        set("gear/ash_rod", {"effects"},
            Value::Object{{"yanks", some_yanks(2)},
                          {"yank_style", one_of({"steer", "hasten", "instant"})},
                          {"drain", pick(0, 3) / 3},
                          {"snag_resist", pick(0, 3)}});
        set("gear/stakes", {"effects"}, Value::Object{{"blocks", pick(0, 2)}, {"block_points", pick(1, 3)}});
        if (acts_) {
            let_it_act();
        }
        return content_;
    }

private:
    void let_it_act() {
        for (const std::string tile : {"tiles/weeds", "tiles/snag", "tiles/shallows"}) {
            set(tile, {"flow"}, one_of({"none", "none", "none", "north", "east", "south", "west"}));
            set(tile, {"becomes"}, pick(0, 3) == 0 ? some_tile() : "");
        }
        set("spots/mill_pond", {"map", "switches"}, some_switches("map"));
        set("fish/old_whiskers", {"tile", "switches"}, some_switches("fish"));
    }

    Value some_tile() { return one_of({"den", "open_water", "rock", "shallows", "snag", "weeds"}); }

    Value some_trigger() {
        return Value::Object{{"event", one_of({"beat", "beat", "tile", "ram", "yank"})},
                             {"count", pick(1, 2)},
                             {"tile", some_tile()}};
    }

    Value some_switches(const std::string& name) {
        Value::List switches;
        for (auto count = pick(0, 2); count > 0; --count) {
            Value own = Value::Object{
                {"id", name + std::to_string(count)}, {"starts_on", pick(0, 3) == 0}, {"on", some_trigger()}};
            own["off"] = pick(0, 3) == 0 ? Value() : some_trigger();
            const auto swapped = *some_tile().text();
            own["swaps"][swapped] = some_tile();
            own["temper"] = pick(0, 1) == 0 ? temper() : Value::Object{};
            switches.push_back(std::move(own));
        }
        return switches;
    }

    int pick(int min, int max) { return static_cast<int>(random_.between(min, max)); }
    Value one_of(const Value::List& values) {
        return values.at(static_cast<std::size_t>(random_.below(std::ssize(values))));
    }
    Cell some_cell() { return {pick(0, width_ - 1), pick(0, height_ - 1)}; }

    void set(const std::string& record, const Path& field, const Value& value) {
        content_ = content_.with(assign(content_, {key_of(record), field, value}));
    }

    Value some_yanks(int one_in) {
        Value::List kinds;
        for (const auto& choice : yank_choices) {
            if (pick(1, one_in) == 1) {
                kinds.emplace_back(choice.key);
            }
        }
        return kinds;
    }

    Value temper() {
        return Value::Object{{"seeks", one_of({"", "den", "weeds", "snag"})},
                             {"speed", acts_ ? pick(0, 2) : 1},
                             {"drain", acts_ ? pick(-1, 2) : 0},
                             {"wander", pick(0, 2)},
                             {"pull", pick(0, 4)},
                             {"hide_regen", pick(0, 3)},
                             {"immune", some_yanks(6)},
                             {"tires_on", pick(0, 4) == 0 ? Value::List{"shallows"} : Value::List()},
                             {"needs", one_of({"", "", "", "stakes"})}};
    }

    Value map() {
        constexpr std::string_view symbols = "ooooosswxxdr";
        const std::array open{some_cell(), some_cell(), some_cell(), some_cell()};
        Value::List rows;
        for (int y = 0; y < height_; ++y) {
            std::string row;
            for (int x = 0; x < width_; ++x) {
                const bool must_be_open = std::ranges::count(open, Cell{x, y}) > 0;
                row += symbols.at(
                    static_cast<std::size_t>(random_.below(std::ssize(symbols) - (must_be_open ? 1 : 0))));
            }
            rows.emplace_back(row);
        }
        auto fields = *content_.find(key_of("spots/mill_pond"))->written().find("map");
        fields["rows"] = rows;
        fields["angler"] = some_cell();
        fields["centre"] = some_cell();
        fields["start"] = open.front();
        fields["block_points"] = Value::List(open.begin() + 1, open.end());
        return fields;
    }

    Snapshot content_ = content_of(mill_pond());
    Random random_;
    bool acts_;
    int width_;
    int height_;
};

} // namespace

Files mill_pond(const Files& changes) {
    auto files = changes;
    files.insert(
        {{"project.json", R"({"format": 1})"},
         {"tiles/den.json", "{}"},
         {"tiles/open_water.json", R"({"drain": 2})"},
         {"tiles/rock.json", R"({"passable": false})"},
         {"tiles/shallows.json", R"({"drain": 3})"},
         {"tiles/snag.json", R"({"drain": 1, "snag": 3})"},
         {"tiles/weeds.json", "{}"},
         {"baits/stink_dough.json", R"({"type": "special"})"},
         {"baits/worm.json", R"({"type": "insect"})"},
         {"gear/ash_rod.json",
          R"({"slot": "rod", "effects": {"yanks": ["toward_angler", "toward_centre", "cancel"]}})"},
         {"gear/stakes.json", R"({"slot": "sinker", "effects": {"blocks": 2, "block_points": 3}})"},
         {"fish/chub.json", R"({"rarity": 4, "likes": "fruit", "tile": {"stamina": 14, "seeks": "snag"}})"},
         {"fish/perch.json",
          R"({"rarity": 6, "likes": "insect", "tile": {"stamina": 12, "seeks": "weeds"}})"},
         {"fish/old_whiskers.json",
          R"({"tile": {"stamina": 24, "seeks": "den", "wander": 0, "pull": 1, "hide_regen": 3}})"},
         {"bosses/old_whiskers.json",
          R"({"fish": "old_whiskers", "spot": "mill_pond", "bait": "stink_dough", "loadout": ["ash_rod", "stakes"],
             "max_mindless": 1, "tactics": ["block"], "phases": [{"at_stamina": 12, "immune": ["cancel"], "tires_on": ["shallows"]}]})"},
         {"spots/mill_pond.json",
          R"({"hooking": "bait", "landing": "tile", "fish": ["chub", "perch"], "map": {
             "legend": {"d": "den", "o": "open_water", "r": "rock", "s": "shallows", "w": "weeds", "x": "snag"},
             "rows": ["wwwdwww", "wrrrrrw", "wooooow", "ooxoxoo", "ooooooo", "oosssoo"],
             "angler": [3, 5], "centre": [3, 3], "start": [3, 3], "block_points": [[0, 1], [6, 1], [3, 2]]}})"}});
    return files;
}

Snapshot random_puzzle(std::uint32_t seed) {
    return PuzzleMaker(seed).make();
}

Files wide_pond(int side) {
    Value::List rows;
    for (int y = 0; y < side; ++y) {
        std::string row;
        for (int x = 0; x < side; ++x) {
            constexpr std::string_view pattern = "oxsoowxosoo";
            row +=
                x == 0 && y == 0 ? 'd' : pattern.at(static_cast<std::size_t>(x + (4 * y)) % pattern.size());
        }
        rows.emplace_back(row);
    }
    auto files = with_field(mill_pond(), "spots/mill_pond", {"map", "rows"}, write_json(rows));
    files = with_field(files, "spots/mill_pond", {"map", "start"}, write_json(Cell{side / 2, side / 2}));
    files = with_field(files, "fish/old_whiskers", {"tile", "wander"}, "1");
    return with_field(files, "fish/old_whiskers", {"tile", "stamina"}, "100");
}

FightSetup puzzle_of(const Snapshot& content, std::string_view without) {
    return boss_fight(content, content.find(key_of("bosses/old_whiskers")), Tactic::parse(without));
}

} // namespace creel::test
