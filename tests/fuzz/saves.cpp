#include "runtime/analysis/career/input_words.h"
#include "runtime/core/career/step.h"
#include "runtime/replay/input_lines.h"
#include "runtime/replay/saved_game.h"
#include "tests/fuzz/readers.h"

namespace creel::fuzz {
namespace {

Seeds save_seeds() {
    CareerLog log;
    return {frozen("career.creelsave"), frozen("in_a_cast.creelsave"),
            saved_game_text({start_career(starter(), 1, log)})};
}

/// A few of each errand that is allowed, since a figure in a save does its harm when play adds to it.
void run_errands(Career& career) {
    CareerLog log;
    for (auto type = static_cast<int>(CareerInput::Type::play_in_real_time); type >= 0; --type) {
        CareerInput input{static_cast<CareerInput::Type>(type)};
        const auto* kind = kind_named_by(input.type);
        const auto records = kind != nullptr ? starter().records(*kind) : std::span<const RecordPtr>();
        const CareerStatus status(starter(), career);
        const auto allowed = std::ranges::find_if(
            records, [&](const RecordPtr& record) { return !refusal(status, {input.type, record->id()}); });
        input.id = allowed != records.end() ? (*allowed)->id() : "";
        const auto before = career;
        require(step(starter(), career, input, log) || career == before, "a refusal changes nothing");
    }
}

void run_save(std::string_view input) {
    auto saved = read_saved_game(input, "save");
    if (!saved) {
        require(!saved.error().findings.empty(), "a refused save has a finding");
        return;
    }
    require(read_saved_game(saved_game_text(*saved), "save") == *saved, "a save reads back as it is written");
    CareerLog log;
    adapt(starter(), saved->career, log);
    if (const auto& cast = saved->cast) {
        std::ignore = resumed_cast(starter(), saved->career, *cast);
    }
    run_errands(saved->career);
}

} // namespace

Reader saves_reader() {
    return {"saves", save_seeds, run_save};
}

} // namespace creel::fuzz
