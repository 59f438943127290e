#include "content/model/json/json_reader.h"
#include "content/model/json/json_writer.h"
#include "content/model/kinds/project.h"
#include "content/model/support/sha256.h"
#include "content/pack/zip_archive.h"
#include "runtime/pipeline/check.h"
#include "runtime/pipeline/load.h"
#include "tests/fuzz/readers.h"
#include "tests/support/lake.h"
#include "tests/support/valley.h"

namespace creel::fuzz {
namespace {

Seeds pack_seeds() {
    Seeds seeds{frozen("game.creelpack")};
    for (const auto& files : {test::pond(), test::lake(), test::valley()}) {
        Value entries;
        for (const auto& [file, text] : files) {
            entries[file] = test::json(text);
        }
        seeds.push_back(write_json(entries));
    }
    seeds.push_back(R"({"project.json": {"format": 1}, "manifest.json": )" +
                    Manifest{.rules_version = 1}.text() + "}");
    return seeds;
}

/// Under a manifest that is true to them, unless they bring their own.
std::string sealed_zip(const Value::Object& files) {
    Entries entries;
    Manifest manifest{.rules_version = 1};
    for (const auto& [file, fields] : files) {
        manifest.entries[file] = sha256(entries[file] = write_json(fields));
    }
    const auto project = Record::read(Project::key(), entries[Project::key().file()]);
    manifest.name = project->name();
    manifest.version = project->as<Project>().version;
    entries.try_emplace(std::string(Manifest::file), manifest.text());
    return make_zip(entries).value_or("");
}

/// A zip as it is, or its entries as one JSON object, which no checksum then stands in front of.
void run_pack(std::string_view input) {
    const auto document = read_json(input);
    const auto* files = document ? document->root.object() : nullptr;
    const auto pack = load_pack(scratch_file(files != nullptr ? sealed_zip(*files) : std::string(input)));
    if (!pack) {
        require(!pack.error().findings.empty(), "a refused pack has a finding");
        return;
    }
    require(pack->content.all_records().size() == pack->manifest.entries.size(),
            "a pack holds what it lists");
    for (const auto& finding : check_quickly(pack->content)) {
        require(!finding.message.text().empty(), "a finding has words");
    }
}

} // namespace

Reader packs_reader() {
    return {"packs", pack_seeds, run_pack};
}

} // namespace creel::fuzz
