#include "content/exchange/table/row_importer.h"

#include "content/exchange/table/cells/units.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/references.h"
#include "content/model/schema/canonical.h"

#include <algorithm>

namespace creel {
namespace {

void erase_members(Value& fields, const Value& members, const Table& table) {
    for (const auto& [key, value] : *members.object()) {
        const auto* field = table.find(key);
        if (field != nullptr && value.object() != nullptr) {
            erase_members(fields[key], value, field->table());
        } else {
            fields.erase(key);
        }
    }
}

void merge_members(Value& fields, const Value& members) {
    for (const auto& [key, value] : *members.object()) {
        if (const auto* own = fields.find(key);
            own != nullptr && own->object() != nullptr && value.object() != nullptr) {
            merge_members(fields[key], value);
        } else {
            fields[key] = value;
        }
    }
}

class RowImporter {
public:
    RowImporter(const RecordKey& key, const RecordPtr& before, CellReader& reader)
        : key_(key), before_(before), reader_(reader), table_(reader.names().content().table(*key.kind)),
          fields_(before ? before->written() : Value::Object{}) {}

    void take(const SheetColumn& column, const RowCell& cell) {
        const auto& target = *column.target;
        const auto read = read_cell(column, cell);
        const auto quoted = [&cell] { return in_quotes(cell.text.trimmed().toStdString()); };
        bytes_ += static_cast<std::size_t>(cell.text.size());
        if (read.fault) {
            say(codes::bad_value, Severity::error, &column, fault_of_cell(cell, *read.fault));
            return;
        }
        if (read.rounded) {
            say(codes::rounded, Severity::warning, &column,
                {phrase("%1 is rounded to three decimal places."), {quoted()}});
        }
        if (const auto* text = read.value && !read.exact ? read.value->text() : nullptr;
            text != nullptr && text->find("\u00A0") != std::string::npos &&
            text->find(' ') == std::string::npos) {
            say(codes::no_break_space, Severity::warning, &column,
                {phrase(
                     "%1 has only no-break spaces, as text from a web page may. They are kept, so the text will not wrap."),
                 {quoted()}});
        }
        if (read.exact) {
            exact_.push_back(&column);
        }
        if (target.role == TableColumn::Role::unknown_fields) {
            set_unknown_fields(column, read.value.value_or(Value::Object{}));
        } else if (target.is_end()) {
            set_end(target, read.value);
        } else {
            set(target, read.value);
        }
    }

    ImportedRow finish(std::span<const SheetColumn> columns) {
        follow_renames(columns);
        if (has_error()) {
            return std::move(row_);
        }
        keep_former_ids();
        auto record = before_ ? before_->with_fields(fields_, key_) : Record::make(key_, fields_, &table_);
        for (const auto& flaw : record->flaws()) {
            if (!stood_before(flaw)) {
                blame(flaw, columns);
            }
        }
        // What is saved must open again.
        if (constexpr std::size_t surely_small = 10'000; bytes_ > surely_small || !exact_.empty()) {
            if (const auto saved = Record::read(key_, record->text()); saved->is_broken()) {
                say(codes::limit, Severity::error, nullptr, saved->flaws().front().message);
            }
        }
        row_.record = has_error() ? nullptr : std::move(record);
        return std::move(row_);
    }

private:
    void say(const FindingCode& code, Severity severity, const SheetColumn* column, Message message) {
        const auto* field = column != nullptr && !column->fixed_value ? column->target->field : nullptr;
        if (severity == Severity::error && field != nullptr &&
            (!field->choices.empty() || field->shape == Shape::flag)) {
            message = {phrase("%1 You can say what the text means with %2."),
                       {message, import_controls::value.name()}};
        }
        row_.remarks.push_back({code, severity, column, std::move(message)});
    }

    bool has_error() const {
        return std::ranges::count(row_.remarks, Severity::error, &RowRemark::severity) > 0;
    }

    CellValue read_cell(const SheetColumn& column, const RowCell& cell) {
        static constexpr Field raw_field{{}, Shape::raw};
        if (auto fault = fault_of_type(cell.type)) {
            return {.fault = std::move(fault)};
        }
        auto style = column.style;
        style.unit = column.assumed_unit.empty() ? style.unit : column.assumed_unit.english;
        style.decimal_mark = cell.type == CellType::text ? style.decimal_mark : '.';
        const auto& field = column.target->field != nullptr ? *column.target->field : raw_field;
        if (cell.type == CellType::scaled && (has_measure(field) || is_known_unit(style.unit))) {
            return {
                .fault = phrase(
                    "is shown in thousands or millions by its number format, so its unit is in doubt. Give the cell a plain format")};
        }
        return column.target->is_end() ? reader_.read_number(field, cell.text, style)
                                       : reader_.read(field, cell.text, style);
    }

    void set(const TableColumn& target, const std::optional<Value>& value) {
        if (!value) {
            erase_value(fields_, target.path);
        } else if (target.usual == nullptr || target.field->required || *value != *target.usual ||
                   value_at(fields_, target.path) != nullptr) {
            set_value(fields_, target.path, *value);
        }
    }

    /// The other end stays as it is.
    void set_end(const TableColumn& target, const std::optional<Value>& value) {
        const auto is_pair = [](const Value* pair) {
            return pair != nullptr && pair->list() != nullptr && pair->list()->size() == 2;
        };
        const auto* written = value_at(fields_, target.path);
        const bool has_usual = is_pair(target.usual) && !target.field->required;
        if (!value && written == nullptr) {
            return;
        }
        const auto usual = has_usual ? *target.usual->list() : Value::List(2);
        auto ends = is_pair(written) ? *written->list() : usual;
        const std::size_t end = target.role == TableColumn::Role::first ? 0 : 1;
        ends[end] = value.value_or(usual[end]);
        set(target, ends == usual ? std::nullopt : std::optional<Value>(ends));
    }

    void set_unknown_fields(const SheetColumn& column, const Value& wanted) {
        if (wanted.object() == nullptr) {
            say(codes::bad_value, Severity::error, &column, phrase("This must be a group of fields in { }."));
            return;
        }
        erase_members(fields_, unknown_fields_of(table_, fields_), table_);
        merge_members(fields_, wanted);
    }

    /// A reference that the record already holds is left for the checks, so an export imports unchanged.
    bool is_held(const Reference& reference) const {
        return before_ && std::ranges::any_of(references_of(*before_), [&reference](const Reference& held) {
                   return held.id == reference.id && held.path == reference.path;
               });
    }

    /// For the references that no cell spells alone: those in JSON, and in the keys of translations.
    void follow_renames(std::span<const SheetColumn> columns) {
        const auto references = references_in(fields_, table_);
        // Backwards, so that a key is changed after what is under it.
        for (auto remaining = references.size(); remaining > 0; --remaining) {
            const auto& reference = references[remaining - 1];
            const auto id = reader_.names().successor(*reference.kind, reference.id);
            if (!id || is_held(reference)) {
                continue;
            }
            const auto remedy = redirection(fields_, reference, *id);
            if (reference.is_key && remedy.write && value_at(fields_, remedy.write->first) != nullptr) {
                say(codes::bad_value, Severity::error, column_for(reference.path, columns),
                    {phrase("%1 is a former id of %2, and the cell names both. Remove one."),
                     {in_quotes(reference.id), in_quotes(*id)}});
            } else {
                remedy.apply_to(fields_);
            }
        }
    }

    /// Saved games depend on them, and a table from before a rename lacks them.
    void keep_former_ids() {
        constexpr std::string_view key = "former_ids";
        const auto* had = before_ ? before_->written().find(key) : nullptr;
        const auto* given = fields_.find(key);
        if (had == nullptr || had->list() == nullptr || (given != nullptr && given->list() == nullptr)) {
            return;
        }
        auto ids = *had->list();
        for (const auto& id : given != nullptr ? std::span(*given->list()) : std::span<const Value>()) {
            if (id != Value(key_.id) && std::ranges::find(ids, id) == ids.end()) {
                ids.push_back(id);
            }
        }
        fields_[key] = std::move(ids);
    }

    /// A wrong value that the row leaves as it was is not the row's fault.
    bool stood_before(const Flaw& flaw) const {
        if (!before_ || std::ranges::count(before_->flaws(), flaw.field, &Flaw::field) == 0) {
            return false;
        }
        const auto old_fields = canonical(before_->written(), table_);
        const auto new_fields = canonical(fields_, table_);
        const auto* was = value_at(old_fields, flaw.field);
        const auto* is = value_at(new_fields, flaw.field);
        return was == nullptr || is == nullptr ? was == is : *was == *is;
    }

    void blame(const Flaw& flaw, std::span<const SheetColumn> columns) {
        const auto* column = column_for(flaw.field, columns);
        if (column == nullptr && value_at(fields_, flaw.field) != nullptr) {
            const auto found = std::ranges::find_if(columns, [](const SheetColumn& other) {
                return other.target != nullptr && other.target->role == TableColumn::Role::unknown_fields;
            });
            column = found != columns.end() ? &*found : nullptr;
        }
        if (const auto* field = table_.find(flaw.field.text());
            column == nullptr && field != nullptr && field->required) {
            say(flaw.code, flaw.severity, nullptr,
                {phrase("%1 You can give it to every row with %2."),
                 {flaw.message, import_controls::set.name()}});
            return;
        }
        say(flaw.code, std::ranges::count(exact_, column) > 0 ? Severity::warning : flaw.severity, column,
            flaw.message);
    }

    const RecordKey& key_;
    const RecordPtr& before_;
    CellReader& reader_;
    const Table& table_;
    Value fields_;
    std::vector<const SheetColumn*> exact_;
    std::size_t bytes_ = 0;
    ImportedRow row_;
};

} // namespace

ImportedRow import_row(const RecordKey& key, const RecordPtr& before, std::span<const SheetColumn> columns,
                       std::span<const RowCell> cells, CellReader& reader) {
    RowImporter importer(key, before, reader);
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const auto* target = columns[index].target;
        if (target != nullptr && target->role != TableColumn::Role::id && !cells[index].is_absent) {
            importer.take(columns[index], cells[index]);
        }
    }
    return importer.finish(columns);
}

Message fault_of_cell(const RowCell& cell, const Message& fault) {
    // What a workbook holds for these is not what it shows.
    return cell.type == CellType::date || cell.type == CellType::uncomputed
               ? Message(phrase("This %1."), {fault})
               : Message(phrase("%1 %2."), {in_quotes(cell.text.trimmed().toStdString()), fault});
}

std::optional<Message> fault_of_type(CellType type) {
    switch (type) {
    case CellType::date:
        return phrase(
            "is a date. If the spreadsheet made it of a range such as 1-5, format the column as text and type it again");
    case CellType::error:
        return phrase("is a spreadsheet's error. Mend its formula");
    case CellType::uncomputed:
        return phrase(
            "is a formula with no saved result. Open the file in a spreadsheet, recalculate it, and save it");
    case CellType::text:
    case CellType::number:
    case CellType::scaled:
    case CellType::total:
        break;
    }
    return std::nullopt;
}

} // namespace creel
