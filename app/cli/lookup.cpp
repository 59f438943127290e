#include "app/cli/lookup.h"

#include "content/check/structure.h"
#include "content/model/nearest.h"

namespace creel::cli {

Result<const Kind*> kind_named(std::string_view key) {
    std::string known;
    for (const auto* kind : all_kinds()) {
        if (kind->key == key || kind->key == std::string(key).append("s") ||
            kind->key == std::string(key).append("es")) {
            return kind;
        }
        known.append(known.empty() ? "" : ", ").append(kind->key);
    }
    return bad_usage({phrase("%1 is not a kind. The kinds are: %2."), {in_quotes(key), known}});
}

Result<RecordPtr> record_named(const Snapshot& content, const Kind& kind, std::string_view id) {
    if (auto record = content.find(kind, id)) {
        return record;
    }
    Nearest nearest(id);
    for (const auto& record : content.records(kind)) {
        nearest.consider(record->id());
    }
    return bad_input({nearest.word().empty() ? phrase("There is no %1 in %2.")
                                             : phrase("There is no %1 in %2. The nearest id is %3."),
                      {in_quotes(id), kind.key, in_quotes(nearest.word())}});
}

Result<RecordPtr> playable_record(const Snapshot& content, const Kind& kind, std::string_view id) {
    auto record = record_named(content, kind, id);
    if (auto errors = record ? errors_in_use(content, *record) : Findings(); !errors.empty()) {
        return bad_input(
            {phrase("%1 has errors, or uses a record that has. Mend them first."), {(*record)->key().text()}},
            std::move(errors));
    }
    return record;
}

tl::unexpected<Failure> bad_input(Message message, Findings findings) {
    return tl::unexpected(Failure{Failure::Cause::content, std::move(message), std::move(findings)});
}

tl::unexpected<Failure> bad_usage(Message message) {
    return tl::unexpected(Failure{.message = std::move(message)});
}

Findings broken_files(std::span<const RecordPtr> records) {
    Report report;
    for (const auto& record : records) {
        if (record->is_broken()) {
            report.add(record, record->flaws().front());
        }
    }
    return report.take();
}

} // namespace creel::cli
