#include "content/model/schema/project_tables.h"

#include "content/model/id.h"
#include "content/model/json/json_writer.h"
#include "content/model/kinds/project.h"
#include "content/model/kinds/vocabulary.h"
#include "content/model/limits.h"
#include "content/model/schema/declare.h"
#include "content/model/snapshot.h"
#include "content/model/support/mutex.h"

#include <algorithm>
#include <deque>

namespace creel {
namespace {

/// A position among a custom field's choices.
// NOLINTNEXTLINE(performance-enum-size): a project may add more than a byte holds.
enum class Picked : std::uint16_t {};

template <class Stored>
Field custom_row(const FieldSpec& spec) {
    Field row{spec};
    row.reach = [](Slot owner, std::string_view key) {
        auto& held = owner.as<CustomValues>().by_key.try_emplace(std::string(key), Stored()).first->second;
        return Slot::of(std::any_cast<Stored&>(held));
    };
    detail::describe(row, std::type_identity<Stored>{});
    return row;
}

std::span<const RecordPtr> adding_choices(const Field& field, const Snapshot& content) {
    const auto records = field.choices_from.empty() ? std::span<const RecordPtr>()
                                                    : content.records(*find_kind(field.choices_from));
    return records.first(std::min(records.size(), limits::choices));
}

/// A table, with all that it points to.
class MadeTable {
public:
    MadeTable(const Kind& kind, const Snapshot& content)
        : fields_(kind.table().fields.begin(), kind.table().fields.end()) {
        const auto declared = content.project()->as<Project>().custom_fields.of(kind);
        for (std::size_t index = 0; index < declared.size(); ++index) {
            if (!declared[index].fault(declared.first(index))) {
                custom_fields_.push_back(row_for(declared[index]));
            }
        }
        custom_ = {.fields = custom_fields_, .make = CustomValues::table().make};
        custom_.defaults = encode(custom_, custom_.make().slot);
        for (auto& field : fields_) {
            if (field.table == &CustomValues::table) {
                field.table = &custom_;
            } else if (!field.choices_from.empty()) {
                field.choices = choices_for(field, content);
            }
        }
        table_ = {.fields = fields_, .make = kind.table().make};
        table_.defaults = encode(table_, table_.make().slot);
    }

    const Table& table() const { return table_; }

private:
    const std::string& kept(std::string text) { return texts_.emplace_back(std::move(text)); }

    std::span<const Choice> choices_for(const Field& field, const Snapshot& content) {
        auto& choices = choices_.emplace_back(field.choices.begin(), field.choices.end());
        for (const auto& record : adding_choices(field, content)) {
            const Phrase name{kept(record->name()).c_str()};
            if (const auto known = std::ranges::find(choices, record->id(), &Choice::key);
                known != choices.end()) {
                known->label = name;
                known->is_record = true;
            } else if (record->id() != "special") {
                // No fish likes special bait, so the types and the tastes keep the same positions.
                choices.push_back({kept(record->id()), name, record->kind().rules_version, true});
            }
        }
        return choices;
    }

    Field row_for(const CustomField& declared) {
        FieldSpec spec{
            .key = kept(declared.key),
            .label = {kept(declared.label.empty() ? name_from_id(declared.key) : declared.label).c_str()},
            .help = {kept(declared.help).c_str()}};
        switch (declared.type) {
        case CustomType::number:
            spec.bounds = {declared.min, declared.max};
            return custom_row<std::optional<Decimal>>(spec);
        case CustomType::yes_no:
            return custom_row<bool>(spec);
        case CustomType::choice: {
            auto& choices = choices_.emplace_back(1, Choice{"", phrase("Not set")});
            for (const auto& choice : declared.choices) {
                const auto& text = kept(choice);
                choices.push_back({text, {text.c_str()}});
            }
            spec.choices = choices;
            return custom_row<Picked>(spec);
        }
        case CustomType::reference:
            spec.refers_to = kept(declared.refers_to);
            break;
        case CustomType::text:
            spec.for_players = declared.translated;
            break;
        }
        return custom_row<std::string>(spec);
    }

    std::deque<std::string> texts_;
    std::deque<std::vector<Choice>> choices_;
    std::vector<Field> custom_fields_;
    std::vector<Field> fields_;
    Table custom_;
    Table table_;
};

/// All that a table is made from. Empty if the project adds nothing.
Value::List additions_to(const Kind& kind, const Snapshot& content) {
    Value::List additions;
    for (auto declared : content.project()->as<Project>().custom_fields.of(kind)) {
        additions.push_back(encode(CustomField::table(), Slot::of(declared)));
    }
    for (const auto& field : kind.table().fields) {
        for (const auto& record : adding_choices(field, content)) {
            additions.emplace_back(Value::List{record->id(), record->name()});
        }
    }
    return additions;
}

} // namespace

const Table& project_table(const Kind& kind, const Snapshot& content) {
    auto additions = additions_to(kind, content);
    if (additions.empty()) {
        return kind.table();
    }
    // Findings, references and forms all point into a table, and outlive the snapshot that it came from.
    static Mutex mutex;
    static std::map<std::pair<const Kind*, std::string>, MadeTable> made;
    const std::lock_guard lock(mutex);
    return made.try_emplace({&kind, write_json(std::move(additions))}, kind, content).first->second.table();
}

bool shapes_tables(const Kind& kind) {
    return &kind == &Project::kind() || &kind == &BaitTypeRecord::kind() || &kind == &GearSlotRecord::kind();
}

} // namespace creel
