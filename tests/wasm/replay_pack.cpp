// replay-pack PACK FILE… loads a pack from its bytes, and plays each saved game, walkthrough, playtest or bug
// report on it. It prints checksums of what came of them, and fails if any is not as it was recorded.

#include "content/art/model_data.h"
#include "content/model/json/json_reader.h"
#include "content/model/json/json_writer.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/spot.h"
#include "content/model/support/sha256.h"
#include "content/pack/pack.h"
#include "runtime/analysis/bots/simulate.h"
#include "runtime/analysis/solver/solve.h"
#include "runtime/core/career/step.h"
#include "runtime/replay/bug_report.h"
#include "runtime/replay/replay.h"
#include "runtime/replay/saved_game.h"
#include "runtime/replay/walkthrough_lines.h"
#include "runtime/replay/walkthrough_text.h"
#include "tests/wasm/file_bytes.h"

#include <fmt/format.h>

namespace creel::test {
namespace {

bool none_of(const Findings& findings) {
    for (const auto& finding : findings) {
        fmt::print("[{}] {}\n", finding.code.name, finding.message.text());
    }
    return findings.empty();
}

bool failed(const Failure& failure) {
    fmt::print("{}\n", failure.message.text());
    none_of(failure.findings);
    return false;
}

void show_models(const Snapshot& content) {
    for (const auto& [path, asset] : content.assets()) {
        const auto& data = asset->data();
        if (!data) {
            fmt::print("asset {}: {}\n", path, data.error().text());
            continue;
        }
        const auto& model = data->model;
        if (!model) {
            fmt::print("asset {}: {:.3f} seconds\n", path, data->seconds);
            continue;
        }
        std::string parts;
        for (const auto& triangle : model->triangles) {
            for (const auto& corner : triangle.corners) {
                parts += fmt::format("{:.4f},", fmt::join(corner.position, " "));
            }
        }
        for (const auto& texture : model->textures) {
            parts.append(texture.rgba.begin(), texture.rgba.end());
        }
        fmt::print("model {}: {} triangles, {}\n", path, model->triangles.size(), sha256(parts));
    }
}

/// Both pack numbers into words, which are narrower in WebAssembly.
void show_solver_and_bots(const Snapshot& content) {
    // The bytes that these may take come to a multiple of 2 to the 32.
    constexpr std::size_t most_states = 1U << 28U;
    for (const auto& boss : content.records(Boss::kind())) {
        const auto solution = solve(boss_fight(content, boss, std::nullopt), most_states).value();
        fmt::print("boss {}: {} states, {:.9f}\n", boss->id(), solution.states, solution.win_probability);
    }
    Trial trial;
    trial.runs = 5;
    for (const auto& spot : content.records(Spot::kind())) {
        const auto totals =
            simulate(CastPlan::of(content, spot, angler_of(content, trial)), trial).value_or(Totals());
        fmt::print("bot at {}: {:.3f}\n", spot->id(), totals.figure(Metric::score).value);
    }
}

bool play_save(const Snapshot& content, const std::string& text, const std::string& path) {
    auto saved = read_saved_game(text, path);
    if (!saved) {
        return failed(saved.error());
    }
    CareerLog log;
    adapt(content, saved->career, log);
    if (auto& cast = saved->cast; cast) {
        cast = resumed_cast(content, saved->career, *cast);
    }
    fmt::print("save {}\n", sha256(saved_game_text(*saved)));
    return true;
}

/// Of the career after each input.
std::string walkthrough_checksum(const Snapshot& content, const Value& fields) {
    std::vector<std::string> lines;
    for (const auto& line : *fields.find("inputs")->list()) {
        lines.push_back(*line.text());
    }
    const auto seed = fields.find("seed")->decimal().value_or(0_dec).thousandths / Decimal::one;
    CareerLog log;
    auto career = start_career(content, static_cast<std::uint32_t>(seed), log);
    std::string checksum;
    const auto inputs = walkthrough_inputs(lines).value();
    for (const auto& input : inputs) {
        checksum = sha256(
            checksum.append(step(content, career, input, log) ? saved_game_text({career}) : "refused"));
    }
    return checksum;
}

bool show_walkthroughs(const Snapshot& content, const std::string& text, const WalkthroughReplay& replayed) {
    if (!none_of(replayed.findings)) {
        return false;
    }
    const auto document = read_json(text).value();
    for (const auto& fields : *document.root.find("walkthroughs")->list()) {
        fmt::print("walkthrough {}\n", walkthrough_checksum(content, fields));
    }
    fmt::print("{} inputs reach {} goals\n", replayed.inputs, replayed.reached.size());
    return true;
}

bool play_playtest(const Snapshot& packed, const std::string& text, const std::string& path) {
    const auto file = read_replay_file(text, path);
    if (!file) {
        return failed(file.error());
    }
    const auto content = file->content.value_or(packed);
    // With the playtest's own hash, its recorded checksums are always compared.
    const auto replayed = replay(content, file->playtest->as<Playtest>().content_hash, file->playtest);
    fmt::print("playtest {} {}\n", file->playtest->id(),
               sha256(write_json(replayed.updated.value_or(Value()))));
    return !replayed.difference || none_of({*replayed.difference});
}

bool play(const Snapshot& content, const std::string& path) {
    const auto text = bytes_at(path);
    if (path.ends_with(".creelsave")) {
        return play_save(content, text, path);
    }
    if (const auto replayed = replay_walkthroughs(content, text, path)) {
        return *replayed ? show_walkthroughs(content, text, **replayed) : failed(replayed->error());
    }
    return play_playtest(content, text, path);
}

bool play_all(const std::string& path, const std::vector<std::string>& files) {
    const auto bytes = bytes_at(path);
    const auto pack = load_pack(ByteSource::of(bytes), rules_version, path);
    if (!pack) {
        return failed(pack.error());
    }
    fmt::print("pack {}, written again as {}\n", pack->manifest.hash(),
               sha256(write_pack(pack->content, path).value().bytes));
    show_models(pack->content);
    show_solver_and_bots(pack->content);
    bool is_as_recorded = true;
    for (const auto& file : files) {
        is_as_recorded = play(pack->content, file) && is_as_recorded;
    }
    return is_as_recorded;
}

} // namespace
} // namespace creel::test

int main(int argc, char** argv) {
    return argc > 1 && creel::test::play_all(argv[1], {argv + 2, argv + argc}) ? 0 : 1;
}
