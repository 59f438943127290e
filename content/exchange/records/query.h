#pragma once

#include "content/exchange/records/field_test.h"

namespace creel {

/// Terms such as `tile.stamina>20 tag:sea in:heron_bend`, all of which a record must meet.
class Query {
public:
    /// Every record meets it.
    Query() = default;

    /// For the records of one kind or, with null, of any. A kind that lacks a field then has no match.
    static tl::expected<Query, Message> parse(const Snapshot& content, const QString& text, const Kind* kind);

    bool matches(const Record& record) const;
    std::vector<RecordPtr> matches_among(std::span<const RecordPtr> records) const;

private:
    std::vector<RecordTest> tests_;
};

/// Saves a query for the whole team, as `@NAME`. An empty one removes that name.
Edit save_query(const Snapshot& content, const std::string& name, const std::string& query);

} // namespace creel
