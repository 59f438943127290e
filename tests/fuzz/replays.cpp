#include "content/model/json/json_reader.h"
#include "content/model/json/json_writer.h"
#include "runtime/pipeline/saves/replay_files.h"
#include "runtime/replay/replay.h"
#include "tests/fuzz/readers.h"
#include "tests/support/lake.h"
#include "tests/support/puzzles.h"

namespace creel::fuzz {
namespace {

Seeds replay_seeds() {
    Seeds seeds{frozen("playtest.json"), frozen("dressed.creelbug")};
    for (const auto& record : starter().records(Playtest::kind())) {
        seeds.push_back(record->text());
    }
    for (const auto& [files, spot] :
         {std::pair{test::pond(), "pond"}, {test::lake(), "lake"}, {test::mill_pond(), "mill_pond"}}) {
        const auto path = scratch_file("");
        const Run run{.seed = 1, .inputs = {{CareerInput::Type::cast, spot, {.ticks = 900}}}};
        require(write_bug_report(test::content_of(files), run, "", path).has_value(), "a seed is written");
        seeds.push_back(test::read_text(path));
    }
    return seeds;
}

/// A bug report gets the hash of the content that it now holds.
std::string resealed(std::string_view input) {
    auto document = read_json(input);
    const auto* files = document ? document->root.find("content") : nullptr;
    if (files == nullptr || files->object() == nullptr) {
        return std::string(input);
    }
    std::vector<RecordPtr> records;
    for (const auto& [file, fields] : *files->object()) {
        if (const auto key = key_for_file(file); key && fields.object() != nullptr) {
            records.push_back(Record::make(*key, fields));
        }
    }
    document->root["playtest"]["content_hash"] = content_hash(Snapshot(records));
    return write_json(document->root);
}

void run_replay(std::string_view input) {
    const auto file = read_replay_file(scratch_file(resealed(input)));
    if (!file) {
        require(!file.error().findings.empty(), "a refused replay has a finding");
        return;
    }
    static const auto starter_hash = content_hash(starter());
    const auto content = file->content.value_or(starter());
    const auto hash = file->content ? content_hash(content) : starter_hash;
    const auto replayed = replay(content, hash, file->playtest);
    if (replayed.difference && replayed.updated) {
        require(!replay(content, hash, Record::make(file->playtest->key(), *replayed.updated)).difference,
                "an updated playtest passes");
    }
}

} // namespace

Reader replays_reader() {
    return {"replays", replay_seeds, run_replay};
}

} // namespace creel::fuzz
