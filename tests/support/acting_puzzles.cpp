#include "tests/support/acting_puzzles.h"

#include "content/model/json/json_writer.h"

namespace creel::test {
namespace {

struct Puzzle {
    const char* rules;
    const char* fish;
    const char* yanks;
    const char* tactics;
    /// Less its legend and its centre.
    const char* map;
};

Files files_of(const Puzzle& puzzle) {
    auto map = json(puzzle.map);
    map["legend"] = json(
        R"({".": "water", "#": "rock", "x": "snag", "D": "den", "w": "weeds", "t": "soft_weed", "f": "flats",
                             "s": "shallows", "L": "lever", "G": "gate"})");
    map["centre"] = Cell{3, 2};
    Files files{
        {"project.json", R"({"format": 1})"},
        {"tiles/water.json", "{}"},
        {"tiles/rock.json", R"({"passable": false})"},
        {"tiles/snag.json", R"({"snag": 2})"},
        {"tiles/den.json", "{}"},
        {"tiles/weeds.json", R"({"snag": 1})"},
        {"tiles/soft_weed.json", R"({"becomes": "shallows"})"},
        {"tiles/flats.json", "{}"},
        {"tiles/mud.json", R"({"passable": false, "drain": 2})"},
        {"tiles/shallows.json", R"({"drain": 2})"},
        {"tiles/lever.json", "{}"},
        {"tiles/gate.json", R"({"passable": false})"},
        {"baits/spoon.json", R"({"type": "special"})"},
        {"gear/rod.json", R"({"slot": "rod"})"},
        {"gear/stake.json", R"({"slot": "sinker", "effects": {"blocks": 1, "block_points": 3}})"},
        {"fish/bleak.json", R"({"tile": {"stamina": 4}})"},
        {"fish/pike.json", "{}"},
        {"spots/pool.json",
         R"({"hooking": "bait", "landing": "tile", "fish": ["bleak"], "map": {"legend": {"s": "shallows", "m": "mud"},
                     "rows": ["ssm", "sss"], "angler": [0, 1], "centre": [1, 1], "start": [0, 0]}})"},
        {"bosses/pike.json",
         R"({"fish": "pike", "spot": "pool", "bait": "spoon", "loadout": ["rod", "stake"], "min_win": 0.9})"}};
    files = with_field(files, "project", {"rules", "tile"}, puzzle.rules);
    files = with_field(files, "fish/pike", {"tile"}, puzzle.fish);
    files = with_field(files, "gear/rod", {"effects", "yanks"}, puzzle.yanks);
    files = with_field(files, "bosses/pike", {"tactics"}, puzzle.tactics);
    return with_field(files, "bosses/pike", {"map"}, write_json(map));
}

} // namespace

Files stun_puzzle() {
    return files_of(
        {R"({"line": 3, "max_beats": 18})",
         R"({"stamina": 6, "seeks": "den", "pull": 8, "hide_regen": 1, "switches": [{"id": "stun", "name": "Stunned",
                         "on": {"event": "ram"}, "off": {"event": "beat", "count": 2}, "temper": {"speed": 0, "drain": 1}}]})",
         R"(["toward_centre", "cancel"])", R"(["block", "switch:stun"])",
         R"({"rows": [".......", "....wD.", ".......", ".......", "......."], "angler": [3, 4], "start": [3, 1],
                         "block_points": [[1, 1], [5, 1], [3, 3]]})"});
}

Files tide_puzzle() {
    return files_of(
        {R"({"line": 3, "max_beats": 18})", R"({"stamina": 10, "seeks": "den", "pull": 8, "hide_regen": 2})",
         R"(["toward_angler", "toward_centre"])", R"(["switch:tide", "block"])",
         R"({"rows": [".......", "...#...", "..ff.D.", "..#.#..", "...#..."], "angler": [3, 4], "start": [1, 1],
                         "block_points": [[2, 1], [4, 2]], "switches": [{"id": "tide", "name": "Low tide",
                         "on": {"event": "beat", "count": 4}, "off": {"event": "beat", "count": 2}, "swaps": {"flats": "mud"}}]})"});
}

Files gate_puzzle() {
    return files_of(
        {R"({"line": 2, "yank_cooldown": 1, "max_beats": 16})",
         R"({"stamina": 8, "seeks": "den", "pull": 12, "hide_regen": 1})",
         R"(["toward_angler", "toward_centre", "away_from_centre"])", R"(["switch:sluice", "block"])",
         R"({"rows": [".#D..x.", "..D#G..", ".G.#.s.", "...#...", "..LG..."], "angler": [6, 4], "start": [1, 1],
                         "block_points": [[2, 1], [4, 2]], "switches": [{"id": "sluice",
                         "on": {"event": "tile", "tile": "lever"}, "swaps": {"gate": "water"}}]})"});
}

Files weed_puzzle() {
    const auto files = files_of(
        {R"({"line": 2, "max_beats": 16})",
         R"({"stamina": 12, "seeks": "soft_weed", "pull": 15, "hide_regen": 5})",
         R"(["toward_angler", "toward_centre"])", R"(["tile:soft_weed", "block"])",
         R"({"rows": ["#.t#...", ".#.t...", "t.x....", ".......", "......."], "angler": [3, 4], "start": [3, 1],
                         "block_points": [[2, 1], [4, 2]]})"});
    return with_field(files, "bosses/pike", {"max_mindless"}, "1");
}

Files blanked(const Files& puzzle) {
    return with_field(with_field(puzzle, "bosses/pike", {"max_mindless"}, "0.25"), "bosses/pike",
                      {"map", "rows"}, R"([".......", ".......", ".......", ".......", "......."])");
}

} // namespace creel::test
