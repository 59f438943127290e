#include "content/model/schema/decode.h"

#include "content/model/findings/finding_codes.h"
#include "content/model/findings/nearest.h"
#include "content/model/json/path_stack.h"
#include "content/model/limits.h"
#include "content/model/record.h"
#include "content/model/schema/read_leaf.h"

#include <algorithm>

namespace creel {
namespace {

/// Null, or a group that holds only defaults. A save leaves either out, so both must mean that there is none.
bool is_absent(const Value& value, const Field& field) {
    if (!field.has_parts() || value.object() == nullptr) {
        return value.is_null();
    }
    return std::ranges::all_of(*value.object(), [&table = field.table()](const Value::Member& member) {
        const auto* part = table.find(member.key);
        return part != nullptr && !part->required && member.value == *table.defaults.find(member.key);
    });
}

class Decoder {
public:
    std::vector<Flaw> take_flaws() { return std::move(flaws_); }

    void read_fields(const Value& written, const Table& table, Slot owner, const PathStack& trail) {
        for (const auto& [key, value] : *written.object()) {
            const PathStack here{&trail, key};
            if (const auto* field = table.find(key); field == nullptr) {
                if (key != Record::schema_key || !trail.path().empty()) {
                    note_unknown(written, table, key, here);
                }
            } else if (field->is_list) {
                read_list(value, *field, field->member(owner), here);
            } else if (field->is_dictionary) {
                read_dictionary(value, *field, field->member(owner), here);
            } else if (field->is_optional) {
                const auto slot = field->member(owner);
                const bool holds =
                    !is_absent(value, *field) && read_one(value, *field, field->item(slot, 0), here);
                field->keep_items(slot, holds ? 1 : 0);
            } else {
                read_one(value, *field, field->member(owner), here);
            }
        }
        for (const auto& field : table.fields) {
            if (field.required && written.find(field.key) == nullptr) {
                reject(field, {&trail, field.key},
                       {{phrase("%1 is required, but missing. Give it a value."), {field.name()}},
                        field.shape == Shape::reference || field.is_list
                            ? std::nullopt
                            : std::optional(*table.defaults.find(field.key))});
            }
        }
    }

private:
    void read_list(const Value& value, const Field& field, Slot list, const PathStack& trail) {
        if (field.takes_lone_item && value.text() != nullptr) {
            field.keep_items(list, 0);
            field.keep_items(list, read_one(value, field, field.item(list, 0), trail) ? 1 : 0);
            return;
        }
        if (value.list() == nullptr) {
            const bool is_lone_item = field.has_parts() ? value.object() != nullptr : value.text() != nullptr;
            reject(field, trail,
                   {{phrase("%1 is %2, but must be a list in [ ]."), {field.name(), describe(value)}},
                    is_lone_item ? std::optional<Value>(Value::List{value}) : std::nullopt});
            return;
        }
        field.keep_items(list, 0);
        std::size_t kept = 0;
        for (std::size_t index = 0; index < value.list()->size(); ++index) {
            kept += read_one((*value.list())[index], field, field.item(list, kept), {&trail, index}) ? 1 : 0;
        }
        field.keep_items(list, kept);
    }

    void read_dictionary(const Value& value, const Field& field, Slot dictionary, const PathStack& trail) {
        if (value.object() == nullptr) {
            reject(field, trail,
                   {{phrase("%1 is %2, but must be keys and their values in { }."),
                     {field.name(), describe(value)}}});
            return;
        }
        for (const auto& key : field.keys(dictionary)) {
            field.drop_entry(dictionary, key);
        }
        for (const auto& [key, item] : *value.object()) {
            if (!read_one(item, field, field.entry(dictionary, key), {&trail, key})) {
                field.drop_entry(dictionary, key);
            }
        }
    }

    bool read_one(const Value& value, const Field& field, Slot slot, const PathStack& trail) {
        if (!field.has_parts()) {
            auto rejection = read_leaf(value, field, slot);
            if (rejection) {
                reject(field, trail, *rejection);
            }
            return !rejection;
        }
        if (value.object() == nullptr) {
            reject(field, trail,
                   {{phrase("%1 is %2, but must be a group of fields in { }."),
                     {field.name(), describe(value)}}});
            return false;
        }
        if (field.shape == Shape::overrides) {
            field.overridden(slot) = value;
            read_fields(value, field.table(), field.table().make().slot, trail);
        } else {
            read_fields(value, field.table(), slot, trail);
        }
        return true;
    }

    void reject(const Field& field, const PathStack& trail, const Rejection& rejection) {
        Flaw flaw{.code = codes::bad_value, .field = trail.path(), .message = rejection.message};
        // A project's id was once an unknown field, so stored projects and packs have it in any shape.
        if (flaw.field == Path{"id"}) {
            flaw.severity = Severity::warning;
        }
        if (rejection.suggestion) {
            flaw.remedy = {.label = {phrase("Change to %1"), {describe(*rejection.suggestion)}},
                           .write = {{flaw.field, *rejection.suggestion}}};
        } else if (flaw.field.is_item()) {
            flaw.remedy = {.label = phrase("Remove from the list"), .clear = flaw.field};
        } else if (!field.required) {
            flaw.remedy = {.label = phrase("Reset to the default"), .clear = flaw.field};
        }
        add(std::move(flaw));
    }

    void note_unknown(const Value& written, const Table& table, std::string_view key,
                      const PathStack& trail) {
        if (flaws_.size() >= limits::findings_per_record) {
            return;
        }
        Nearest nearest(key);
        for (const auto& field : table.fields) {
            nearest.consider(field.key);
        }
        const auto path = trail.path();
        Remedy remedy{.label = phrase("Remove the field"), .clear = path};
        if (nearest.is_close() && written.find(nearest.word()) == nullptr) {
            remedy.label = {phrase("Rename to %1"), {nearest.word()}};
            remedy.write = {path.parent() / nearest.word(), *written.find(key)};
        }
        add({.code = codes::unknown_field,
             .field = path,
             .message =
                 {table.fields.empty()
                      ? phrase(
                            "%1 is not a field, so it has no effect. Declare it in the project's custom_fields.")
                      : phrase("%1 is not a field, so it has no effect. The nearest field is %2."),
                  {in_quotes(key), in_quotes(nearest.word())}},
             .remedy = std::move(remedy)});
    }

    /// Errors have room of their own, so that a flood of warnings cannot hide one.
    void add(Flaw flaw) {
        if (flaws_.size() < 2 * limits::findings_per_record) {
            flaws_.push_back(std::move(flaw));
        }
    }

    std::vector<Flaw> flaws_;
};

} // namespace

std::vector<Flaw> decode(const Value& written, const Table& table, Slot owner) {
    Decoder decoder;
    if (written.object() != nullptr) {
        decoder.read_fields(written, table, owner, {});
    }
    return decoder.take_flaws();
}

} // namespace creel
