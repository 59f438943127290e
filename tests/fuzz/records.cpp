#include "content/check/structure.h"
#include "content/model/references.h"
#include "tests/fuzz/readers.h"

namespace creel::fuzz {
namespace {

Seeds record_seeds() {
    Seeds seeds;
    for (const auto& record : starter().all_records()) {
        seeds.push_back(record->key().file() + '\n' + record->text());
    }
    return seeds;
}

/// A file's name, a newline, and its text. The record takes its place in the starter.
void run_record(std::string_view input) {
    const auto newline = input.find('\n');
    const auto key = key_for_file(input.substr(0, newline));
    if (!key || newline == std::string_view::npos) {
        return;
    }
    const auto record = Record::read(*key, input.substr(newline + 1));
    if (record->is_broken()) {
        require(record->flaws().size() == 1 && record->flaws().front().line > 0,
                "a broken file names its line");
        return;
    }
    const auto saved = Record::read(*key, record->text());
    require(!saved->is_broken(), "a saved record opens");
    require(saved->text() == record->text(), "saving twice changes nothing");
    require(Record::make(*key, saved->decoded())->text() == Record::make(*key, record->decoded())->text(),
            "saving changes no value");
    const auto content = starter().with({.changes = {{starter().find(*key), record}}});
    for (const auto& finding : errors_in_use(content, record)) {
        require(!finding.message.text().empty(), "a finding has words");
        if (finding.fix && finding.record == *key) {
            require(content.with(finding.fix->make(content)).find(*key) != nullptr,
                    "a quick fix keeps its record");
        }
    }
}

} // namespace

Reader records_reader() {
    return {"records", record_seeds, run_record};
}

} // namespace creel::fuzz
