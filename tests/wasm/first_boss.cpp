// first-boss PACK plays a new career to its first boss through a session's screens alone, as the expert bot
// chooses to. It prints its presses, what the player last reads and the save, and fails if a button that it
// needs is missing.

#include "content/model/json/json_writer.h"
#include "content/pack/pack.h"
#include "runtime/analysis/bots/career_bot.h"
#include "tests/runtime/session/session_driver.h"
#include "tests/wasm/file_bytes.h"

#include <fmt/core.h>

namespace creel::test {
namespace {

using Errand = CareerInput::Type;

struct MemorySave : SaveStore {
    explicit MemorySave(std::string& place) : text(place) {}

    tl::expected<FoundSave, Message> load() override { return FoundSave(); }
    Result<> store(const Career& career, std::optional<SavedCast> cast) override {
        text = saved_game_text({career, "game", std::move(cast)});
        return {};
    }
    Result<> set_aside() override { return {}; }
    void store_in_background(const Career& /*career*/, SavedCast /*cast*/) override {}
    std::string kept_path() const override { return {}; }
    std::vector<SavedGame> kept_games() const override { return {}; }

    std::string& text;
};

bool press_action(SessionDriver& player, const Action& action) {
    const auto yank = [&player](Yank kind) {
        return player.press("yank" + std::to_string(static_cast<int>(kind) + 1));
    };
    switch (action.type) {
    case Action::Type::yank:
        return yank(action.first);
    case Action::Type::combo:
        return yank(Yank::combo) && yank(action.first) && yank(action.second);
    case Action::Type::block:
        return player.press("point" + block_point_name(action.point));
    case Action::Type::wait:
        break;
    }
    return player.find("wait") == nullptr || player.press("wait");
}

bool press_input(SessionDriver& player, const Input& input) {
    if (input.type == Input::Type::move) {
        return player.press("move" + std::to_string(input.value));
    }
    return input.type == Input::Type::act &&
           press_action(player, Action::from_code(input.value).value_or(Action()));
}

bool play_cast(SessionDriver& player, const CareerInput& cast, const std::string& bait) {
    const auto& content = player.game.content();
    const auto boss = boss_on_bait(content, *content.find(Spot::kind(), cast.id), bait);
    const auto id = boss ? "boss:" + boss->id() : "fish:" + cast.id;
    if (player.find(id) == nullptr) {
        player.press(boss ? "bosses" : "water");
    }
    if (!player.play({id.c_str()})) {
        return false;
    }
    for (const auto& [tick, input] : cast.recording.inputs) {
        player.wait_until([&player, due = tick] { return player.game.run()->cast().tick >= due; });
        if (!press_input(player, input)) {
            return false;
        }
    }
    return player.wait_for(Stage::result) && !player.session.scene().solids.empty();
}

/// On the page that has it.
bool run_errand(SessionDriver& player, const CareerInput& input, std::string& bait) {
    const auto& career = player.game.career_play().career();
    const auto& id = input.id;
    player.play({"leave"});
    player.play({"tab0"});
    const auto press_at = [&player](const char* page, const std::string& button) {
        return player.play({page, button.c_str()});
    };
    switch (input.type) {
    case Errand::travel:
        return press_at("tab1", "go:" + id);
    case Errand::cast:
        return play_cast(player, input, std::exchange(bait, {}));
    case Errand::buy_gear:
    case Errand::buy_bait:
        return press_at("shop", "buy:" + id);
    case Errand::equip:
    case Errand::unequip:

        return press_at("tab2", "carry:" + id);
    case Errand::hook:
        bait = id;
        // A boss's bait is hooked by the boss's own button.
        return career.bait == id || press_at("tab2", "hook:" + id) ||
               Tackle::of(player.game.content(), {.bait = id}).has_special_bait();
    case Errand::accept:
    case Errand::hand_in:
        return press_at("host", "quest:" + id);
    case Errand::search:
        return press_at("bait", "search:" + id);
    case Errand::challenge:
        return press_at("rivals", "match:" + id);
    case Errand::play_in_turns:
    case Errand::play_in_real_time:
        return press_at("tab5", "pace");
    case Errand::cap_size:
        for (int presses = 0; presses < 20 && career.size_cap != id; ++presses) {
            player.play({"tab0", "water", "pull"});
        }
        return career.size_cap == id;
    case Errand::sell:
        return press_at("shop", "sell");
    case Errand::train:
        return press_at("host", "train");
    case Errand::sleep:
        return press_at("bed", "sleep");
    default:
        return false;
    }
}

/// A bot aims a dive more finely than any button can, so the plan leaves out the one before the first boss.
Snapshot without_the_mill_pond(const Snapshot& content) {
    std::vector<RecordPtr> records;
    for (const auto& record : content.all_records()) {
        if (record->id() == "millbridge") {
            auto fields = record->written();
            fields.erase("spots");
            std::erase(*fields["quests"].list(), Value("small_fry"));
            records.push_back(Record::read(record->key(), write_json(fields)));
        } else if (record->id() != "mill_pond" && record->id() != "small_fry") {
            records.push_back(record);
        }
    }
    return Snapshot(std::move(records));
}

bool play_to_first_boss(const std::string& path) {
    const auto bytes = bytes_at(path);
    const auto content = load_pack(ByteSource::of(bytes), rules_version, path).value().content;
    std::string saved;
    std::string bait;
    SessionDriver player;
    player.session.open(content, std::make_unique<MemorySave>(saved));
    const auto plan = play_career(without_the_mill_pond(content), BotSkill::expert, player.platform.next_seed)
                          .value_or(CareerReport())
                          .run.inputs;
    // The first fight would otherwise wait for its pupil.
    if (!player.play({"options", "hints", "back", "new_game"})) {
        return false;
    }
    for (std::size_t step = 0; step < plan.size(); ++step) {
        if (!run_errand(player, plan[step], bait)) {
            fmt::print("Step {} ({}) has no button here:\n{}", step, plan[step].id, player.words());
            return false;
        }
        if (!player.game.career_play().career().bosses.empty()) {
            for (const auto& [ms, id] : player.presses) {
                fmt::print("at {} press {}\n", ms, id);
            }
            fmt::print("After {} steps:\n{}{}", step + 1, player.words(), saved);
            return player.says("Boss caught") && !player.session.take_sounds().empty();
        }
    }
    return false;
}

} // namespace
} // namespace creel::test

int main(int argc, char** argv) {
    return argc == 2 && creel::test::play_to_first_boss(argv[1]) ? 0 : 1;
}
