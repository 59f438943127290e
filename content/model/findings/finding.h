#pragma once

#include "content/model/snapshot.h"

namespace creel {

/// A quick fix. It is made from the snapshot that its finding is about.
struct Fix {
    Message label;
    std::function<Edit(const Snapshot&)> make;
    /// Whether `make` takes the first of a boss's suggestions, which a window would rather offer.
    bool suggests = false;
};

struct Finding {
    FindingCode code;
    Severity severity = code.severity;
    /// Without a kind when the finding is about a whole pack or folder.
    RecordKey record;
    Path field;
    std::string file;
    /// From 1; 0 where a file has no lines.
    int line = 0;
    Message message;
    /// A draft's findings block nothing.
    bool on_draft = false;
    std::optional<Fix> fix;
    /// Where on the record's map, if it is about one place there.
    std::optional<Cell> cell;
    /// The records that are lost with an unreachable one.
    std::vector<RecordKey> stranded;
    /// The play that leads to it from a new game, in the lines of a walkthrough.
    std::vector<std::string> inputs;

    /// Whether it fails a check and refuses an export.
    bool blocks(bool strict = false) const {
        return !on_draft && (severity == Severity::error || (strict && severity == Severity::warning));
    }
};

using Findings = std::vector<Finding>;

bool any_blocks(const Findings& findings, bool strict = false);

std::string_view severity_key(Severity severity);

/// Collects flaws as findings, giving each its record, file and line.
class Report {
public:
    explicit Report(Findings earlier = {}) : findings_(std::move(earlier)) {}

    /// A flaw's remedy becomes its fix. Pass `fix` for one that is more than a change to the record's fields.
    void add(const RecordPtr& record, Flaw flaw, std::optional<Fix> fix = std::nullopt);
    /// For one about a record that is not there.
    void add(Finding finding) { findings_.push_back(std::move(finding)); }
    /// Errors first, then by record and line.
    Findings take();

private:
    Findings findings_;
    RecordPtr located_record_;
    Value located_;
};

/// Applies a remedy to a record of the snapshot that it is given.
Fix fix_for(RecordKey key, const Remedy& remedy);

} // namespace creel
