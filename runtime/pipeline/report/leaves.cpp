#include "runtime/pipeline/report/leaves.h"

namespace creel {
namespace {

void collect(const Value& value, const Table& table, const Path& path, std::vector<Leaf>& leaves) {
    const auto* field = path.empty() ? nullptr : field_at(table, path);
    const bool has_parts = path.empty() || (field != nullptr && field->has_parts());
    if (value.object() != nullptr && has_parts) {
        for (const auto& [key, member] : *value.object()) {
            collect(member, table, path / key, leaves);
        }
    } else if (value.list() != nullptr && (has_parts || path == Path{"map", "rows"})) {
        for (std::size_t index = 0; index < value.list()->size(); ++index) {
            collect((*value.list())[index], table, path / index, leaves);
        }
    } else {
        leaves.push_back({path, value, field});
    }
}

} // namespace

std::vector<Leaf> leaves_of(const Value& fields, const Table& table) {
    std::vector<Leaf> leaves;
    collect(fields, table, {}, leaves);
    return leaves;
}

std::string plain_text(const Value& value) {
    if (const auto* text = value.text()) {
        return *text;
    }
    if (const auto* number = value.number()) {
        return number->digits;
    }
    if (const auto* flag = value.flag()) {
        return *flag ? "yes" : "no";
    }
    std::string joined;
    for (const auto& item : value.list() != nullptr ? *value.list() : Value::List()) {
        joined.append(joined.empty() ? "" : ", ")
            .append(item.list() != nullptr ? '[' + plain_text(item) + ']' : plain_text(item));
    }
    for (const auto& [key, member] : value.object() != nullptr ? *value.object() : Value::Object()) {
        joined.append(joined.empty() ? "" : ", ").append(key).append(": ").append(plain_text(member));
    }
    return joined;
}

} // namespace creel
