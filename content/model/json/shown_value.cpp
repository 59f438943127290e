#include "content/model/json/shown_value.h"

#include "content/model/id.h"
#include "content/model/kinds/switch.h"
#include "content/model/schema/decode.h"
#include "content/model/schema/encode.h"

namespace creel {
namespace {

Value inherited(const Snapshot& content, const Record& record, const Field& overrides, const Value* written) {
    return overrides.inherits != nullptr
               ? overrides.inherits(content, record, written != nullptr ? *written : Value())
               : overrides.table().defaults;
}

void fill_overrides(const Snapshot& content, const Record& record, const Table& table, Value& fields) {
    for (const auto& field : table.fields) {
        // What a switch overrides depends on the fish and the phase that it meets.
        if (!field.has_parts() || field.table == &Switch::table || fields[field.key].is_null()) {
            continue;
        }
        auto& value = fields[field.key];
        for (auto& group : field.is_list ? std::span(*value.list()) : std::span(&value, 1)) {
            if (field.shape == Shape::overrides) {
                const auto merged = field.table().make();
                decode(inherited(content, record, field, &group), field.table(), merged.slot);
                decode(group, field.table(), merged.slot);
                group = encode(field.table(), merged.slot);
            } else {
                fill_overrides(content, record, field.table(), group);
            }
        }
    }
}

} // namespace

Value unset_value(const Snapshot& content, const Record& record, const Path& path) {
    if (path == Path{"name"}) {
        return name_from_id(record.id());
    }
    const Table* table = &record.table();
    const Value* value = &table->defaults;
    Value base;
    Path walked;
    for (const auto& step : path.steps()) {
        walked = std::visit([&walked](const auto& next) { return walked / next; }, step);
        const auto* key = std::get_if<std::string>(&step);
        if (key == nullptr) {
            continue;
        }
        const auto* field = table != nullptr ? table->find(*key) : nullptr;
        if (field == nullptr) {
            return {};
        }
        table = field->has_parts() ? &field->table() : nullptr;
        const bool enters_items =
            (field->is_list || field->is_optional) && table != nullptr && &step != &path.steps().back();
        if (field->shape == Shape::overrides && (!field->is_list || enters_items)) {
            const auto item =
                field->is_list
                    ? std::visit([&walked](const auto& next) { return walked / next; }, *(&step + 1))
                    : walked;
            base = inherited(content, record, *field, value_at(record.written(), item));
            value = &base;
        } else {
            value = enters_items ? &table->defaults : value->find(*key);
        }
    }
    return *value;
}

Value shown_value(const Snapshot& content, const Record& record, const Path& path) {
    const auto* written = value_at(record.written(), path);
    return written != nullptr ? *written : unset_value(content, record, path);
}

Value filled_in(const Snapshot& content, const Record& record) {
    auto fields = record.decoded();
    fill_overrides(content, record, record.table(), fields);
    return fields;
}

} // namespace creel
