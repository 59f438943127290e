#include "content/exchange/table/table_import.h"

#include "content/exchange/table/import_log.h"
#include "content/exchange/table/layout/row_sorts.h"
#include "content/exchange/table/layout/stray_units.h"
#include "content/model/edit/world_edits.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/findings/nearest.h"
#include "content/model/id.h"
#include "content/model/kinds/place.h"
#include "content/model/references.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace creel {
namespace {

Message too_many_records() {
    return {phrase("A project may have at most %1 records."), {limits::records}};
}

class TableImporter {
public:
    TableImporter(const Snapshot& content, const Kind& kind, const Workbook& book,
                  const ImportOptions& options)
        : content_(content), kind_(kind), own_kind_(content, kind), book_(book), options_(options),
          result_{.layout = lay_out_table(book, own_kind_, options)}, columns_(result_.layout.columns),
          sheet_(book.sheets[result_.layout.sheet]), names_(content), reader_(names_),
          log_(result_, book.file) {
        result_.findings = result_.layout.findings;
    }

    Result<TableImport> run(const Progress& progress) {
        for (const auto& [line, column, message] : stray_units(book_, result_.layout)) {
            log_.add(line, {}, {codes::table_guess, Severity::error, column, message}, false);
        }
        is_stopped_ = result_.is_blocked();
        find_rows();
        settle_notes();
        if (!is_stopped_) {
            give_ids();
        }
        for (std::size_t index = 0; index < rows_.size() && !is_stopped_; ++index) {
            if (index % 256 == 0 && !proceed(progress, index, rows_.size())) {
                return cancelled();
            }
            take_row(rows_[index]);
        }
        check_references();
        log_.finish();
        result_.edit.label = {phrase("Import %1"), {book_.file.section('/', -1).toStdString()}};
        if (&kind_ == &Place::kind() && !is_sandbox(content_)) {
            result_.edit = keeping_the_start(content_, std::move(result_.edit));
        }
        return std::move(result_);
    }

private:
    struct Row {
        std::size_t index = 0;
        std::string id;
        QString name;
        NoteLook look = NoteLook::none;
        bool is_bad = false;
        /// Whether the name column holds an id of the record, and so is no new name.
        bool keeps_name = false;
        RecordPtr changed;
    };

    void say(const Row& row, const RowRemark& remark) {
        const bool is_error = remark.severity == Severity::error;
        // A fixed value would be as wrong in every other row.
        is_stopped_ = is_stopped_ || (is_error && remark.column != nullptr && remark.column->fixed_value);
        log_.add(sheet_.line(row.index), row.id.empty() ? RecordKey() : RecordKey{&kind_, row.id}, remark,
                 is_error && options_.skip_bad_rows && !is_stopped_);
    }

    void reject(Row& row, const FindingCode& code, const SheetColumn* column, Message message) {
        row.is_bad = true;
        say(row, {code, Severity::error, column, std::move(message)});
    }

    /// For what skipping a row cannot mend.
    void stop(Row row, const FindingCode& code, Message message) {
        is_stopped_ = true;
        reject(row, code, nullptr, std::move(message));
    }

    std::size_t position_of(const SheetCell& cell) const { return result_.layout.position_of(cell); }

    bool is_known(const Row& row, const QString& first) {
        return row.id.empty() || id_fault(row.id)
                   ? !names_.named(kind_, row.name.isEmpty() ? first : row.name).empty()
                   : names_.has(kind_, row.id) || names_.successor(kind_, row.id);
    }

    /// A row for a record that is there is no note. Nor is one with an id, unless it holds totals.
    NoteLook look_of(const Row& row, const std::vector<SheetCell>& cells) {
        if (row.is_bad) {
            return NoteLook::none;
        }
        const bool has_id = !row.id.empty() && !id_fault(row.id);
        const bool is_total = has_id ? std::ranges::count(cells, CellType::total, &SheetCell::type) > 0 ||
                                           (row.name.isEmpty() && (row.id == "total" || row.id == "totals"))
                                     : has_total(cells);
        if (has_id && !is_total) {
            return NoteLook::none;
        }
        const auto first = tidied_text(from_utf8(cells.front().text.substr(0, 500)));
        auto look = note_look(first, header_cells_ > 1 ? cells.size() : 0, !row.name.isEmpty());
        look = is_total && look != NoteLook::note ? NoteLook::footnote : look;
        if (look != NoteLook::heading) {
            return look == NoteLook::none || is_known(row, first) ? NoteLook::none : look;
        }
        // Of two columns, one is often empty: that of the id, or one that resets a record's field.
        const bool is_plain = header_cells_ == 2 &&
                              (is_known(row, first) || (!row.name.isEmpty() && column_of_ids() != nullptr &&
                                                        column_of_ids()->place < cells.front().column));
        return (row.id.empty() && row.name.isEmpty()) || is_plain ? NoteLook::none : look;
    }

    const SheetColumn* column_of_ids() const {
        const auto found = std::ranges::find_if(columns_, [](const SheetColumn& column) {
            return column.target != nullptr && column.target->role == TableColumn::Role::id;
        });
        return found != columns_.end() ? &*found : nullptr;
    }

    void read_identity(Row& row, const SheetColumn& column, const SheetCell& cell) {
        const bool is_id = column.target->role == TableColumn::Role::id;
        const auto& name_field = *kind_.table().find("name");
        const auto meant = replaced({from_utf8(cell.text), cell.type}, *column.target, options_.replacements);
        auto read = reader_.read(name_field, meant.text, {});
        const auto fault = meant.type == CellType::text ? read.fault : fault_of_type(meant.type);
        if (fault) {
            reject(row, codes::bad_value, &column, fault_of_cell(meant, *fault));
        } else if (const auto* text = read.value ? read.value->text() : nullptr; text != nullptr && is_id) {
            row.id = *text;
        } else if (text != nullptr) {
            row.name = from_utf8(*text);
        }
    }

    /// Whether any of its cells is imported.
    bool survey(Row& row, const std::vector<SheetCell>& cells) {
        bool has_values = false;
        for (const auto& cell : cells) {
            const auto& column = columns_[position_of(cell)];
            const auto* target = column.target;
            if (target == nullptr) {
                continue;
            }
            has_values = has_values || !tidied_text(from_utf8(cell.text.substr(0, 30))).isEmpty() ||
                         cell.text.size() > 30;
            if (target->names_rows()) {
                read_identity(row, column, cell);
            }
            if (cell.text.find(exact_mark) != std::string_view::npos ||
                (target->field != nullptr && (target->field->is_list || target->field->is_dictionary))) {
                items_ += static_cast<std::size_t>(std::ranges::count_if(cell.text, [](char byte) {
                    return std::string_view(",;|\n[{").find(byte) != std::string_view::npos;
                }));
            }
        }
        return has_values;
    }

    void find_rows() {
        header_cells_ = sheet_.row(result_.layout.header_row).size();
        // Told before the rows are read, where it can be.
        const auto room = limits::records - std::min(limits::records, content_.all_records().size() -
                                                                          content_.records(kind_).size());
        if (!is_stopped_ && sheet_.row_count() - result_.layout.first_row > room) {
            stop({.index = result_.layout.first_row + room}, codes::limit, too_many_records());
        }
        for (auto index = result_.layout.first_row; index < sheet_.row_count() && !is_stopped_; ++index) {
            const auto cells = sheet_.row(index);
            Row row{.index = index};
            const auto header = header_in(cells, result_.layout, header_cells_, own_kind_);
            if (header == HeaderRow::of_another_table) {
                stop(row, codes::bad_table, second_table());
            }
            if (header != HeaderRow::none || is_ruler(cells) || !survey(row, cells)) {
                continue;
            }
            if (items_ > table_limits::items) {
                stop(row, codes::limit,
                     {phrase("A table's lists may have at most %1 items in all. Split it."),
                      {table_limits::items}});
                return;
            }
            row.look = look_of(row, cells);
            if (row.look == NoteLook::none) {
                check_width(row, cells);
            }
            rows_.push_back(std::move(row));
        }
    }

    /// Passes over the notes. A row that could be a record as well is an error.
    void settle_notes() {
        const auto last = std::find_if(rows_.rbegin(), rows_.rend(),
                                       [](const Row& row) { return row.look == NoteLook::none; });
        // Where no row has more than a name, the names are the records.
        const bool has_values = last != rows_.rend();
        const auto foot = has_values ? last->index : 0;
        const auto is_note = [foot](const Row& row) {
            return row.look == NoteLook::note || (row.look == NoteLook::footnote && row.index >= foot);
        };
        for (auto& row : rows_) {
            if (row.look == NoteLook::none || (row.look == NoteLook::heading && !has_values)) {
                continue;
            }
            const auto first = sheet_.row(row.index).front();
            row.id.clear();
            if (is_note(row)) {
                say(row, {codes::note_row,
                          Severity::warning,
                          nullptr,
                          {phrase("%1 is taken for a note or a total, and passed over."),
                           {in_quotes(first.text)}}});
            } else if (sheet_.row(row.index).size() > 1) {
                reject(
                    row, codes::table_guess, &columns_[position_of(first)],
                    {phrase(
                         "%1 could be a note or a total, or else a record. Give a record an id and plain values. Delete any other row, or pass over it with %2."),
                     {in_quotes(first.text), import_controls::skip.name()}});
            } else {
                reject(
                    row, codes::table_guess, &columns_[position_of(first)],
                    {phrase(
                         "%1 could be a heading or a note, or else a record. Give a record an id or a value. Delete any other row, or pass over it with %2."),
                     {in_quotes(first.text), import_controls::skip.name()}});
            }
        }
        std::erase_if(rows_, is_note);
    }

    void check_width(Row& row, const std::vector<SheetCell>& cells) {
        const auto& last = columns_[position_of(cells.back())];
        if (last.place >= sheet_.width(result_.layout.header_row) && last.target == nullptr) {
            reject(
                row, codes::bad_table, &last,
                {phrase(
                     "%1 is past the header's last column. If a cell has the separator in it, put the cell in quotes."),
                 {in_quotes(cells.back().text)}});
        }
    }

    void claim(Row& row) {
        names_.promise(kind_, row.id);
        const auto [first, is_new] = lines_by_id_.try_emplace(row.id, sheet_.line(row.index));
        if (!is_new) {
            const auto line = sheet_.line(row.index);
            reject(
                row, codes::duplicate_row, nullptr,
                {phrase(
                     "The rows on line %1 and line %2 are both for %3. Delete one, or give each its own id."),
                 {std::min(first->second, line), std::max(first->second, line),
                  RecordKey{&kind_, row.id}.text()}});
        } else if (!row.name.isEmpty()) {
            names_.add(kind_, row.name, row.id);
        }
    }

    std::string new_id(const QString& name) {
        const auto wanted = id_for_name(name, kind_);
        auto id = wanted;
        while (content_.find(kind_, id) || lines_by_id_.contains(id) || names_.successor(kind_, id)) {
            const auto ending = '_' + std::to_string(++endings_[wanted] + 1);
            id = wanted.substr(0, limits::id_length - ending.size()) + ending;
        }
        return id;
    }

    void find_by_name(Row& row) {
        const auto ids = names_.named(kind_, row.name);
        if (row.name.isEmpty()) {
            reject(row, codes::bad_value, nullptr, phrase("The row has neither an id nor a name."));
        } else if (ids.size() > 1) {
            reject(row, codes::bad_value, column_for({"name"}, columns_),
                   {phrase("%1 is the name of %2. Give the id."),
                    {in_quotes(row.name.toStdString()), listed({ids.begin(), ids.end()})}});
        } else if (auto successor =
                       ids.empty() ? names_.successor(kind_, id_for_name(row.name, kind_)) : std::nullopt) {
            row.keeps_name = true;
            row.id = std::move(*successor);
            claim(row);
        } else {
            row.keeps_name = content_.find(kind_, row.name.toStdString()) &&
                             (ids.empty() || ids.front() == row.name.toStdString());
            row.id = !ids.empty() ? ids.front() : row.keeps_name ? row.name.toStdString() : new_id(row.name);
            claim(row);
        }
    }

    /// Given ids come first, so that no made one takes their place.
    void give_ids() {
        for (auto& row : rows_) {
            row.id = kind_.single ? std::string(kind_.key) : row.id;
            if (!row.id.empty() && !row.is_bad) {
                row.id = id_fault(row.id) && !content_.find(kind_, row.id)
                             ? id_for_name(from_utf8(row.id), kind_)
                             : row.id;
                row.id = names_.successor(kind_, row.id).value_or(row.id);
                claim(row);
            }
        }
        std::size_t records = content_.all_records().size();
        for (auto& row : rows_) {
            if (row.id.empty() && !row.is_bad) {
                find_by_name(row);
            }
            if (!row.is_bad && !content_.find(kind_, row.id) && ++records > limits::records) {
                stop(row, codes::limit, too_many_records());
                return;
            }
        }
    }

    void take_row(Row& row) {
        const auto before = content_.find(kind_, row.id);
        if (before && before->is_broken() && !row.is_bad) {
            reject(row, codes::bad_value, nullptr,
                   {phrase("%1 cannot be read. Mend that file first."), {before->key().file()}});
        }
        ImportedRow imported;
        if (!row.is_bad) {
            auto cells = row_cells(sheet_, row.index, result_.layout, options_.replacements);
            if (row.keeps_name) {
                cells[static_cast<std::size_t>(column_for({"name"}, columns_) - columns_.data())].is_absent =
                    true;
            }
            imported = import_row({&kind_, row.id}, before, columns_, cells, reader_);
        }
        for (const auto& remark : imported.remarks) {
            say(row, remark);
        }
        if (!imported.record) {
            ++result_.bad_rows;
        } else if (same_content(before, imported.record)) {
            ++result_.unchanged;
        } else {
            ++(before ? result_.changed : result_.added);
            made_.insert(row.id);
            row.changed = imported.record;
            result_.edit.changes.push_back({before, std::move(imported.record)});
        }
    }

    Message missing(const Reference& reference) const {
        Nearest nearest(reference.id);
        for (const auto& record :
             content_.records(*reference.kind)
                 .first(std::min<std::size_t>(content_.records(*reference.kind).size(), 5000))) {
            nearest.consider(record->id());
        }
        return {nearest.is_close() ? phrase("There is no %1 in %2. The nearest id is %3.")
                                   : phrase("There is no %1 in %2 yet. Add it, or remove the reference."),
                {in_quotes(reference.id),
                 {reference.kind->key, reference.kind->many},
                 in_quotes(nearest.word())}};
    }

    /// Only a warning, since kinds refer to each other, and one of them has to be imported first.
    void check_references() {
        constexpr auto code = codes::missing_reference;
        for (const auto& row : rows_) {
            for (const auto& reference :
                 row.changed ? references_of(*row.changed) : std::vector<Reference>()) {
                const auto* column = column_for(reference.path, columns_);
                if (column != nullptr && !content_.find(*reference.kind, reference.id) &&
                    (reference.kind != &kind_ || !made_.contains(reference.id))) {
                    say(row, {code, Severity::warning, column,
                              log_.has_room(code, Severity::warning) ? missing(reference) : Message()});
                }
            }
        }
    }

    const Snapshot& content_;
    const Kind& kind_;
    ProjectKind own_kind_;
    const Workbook& book_;
    const ImportOptions& options_;
    TableImport result_;
    const std::vector<SheetColumn>& columns_;
    const TableSheet& sheet_;
    RecordNames names_;
    CellReader reader_;
    ImportLog log_;
    std::vector<Row> rows_;
    std::unordered_map<std::string, int> lines_by_id_;
    std::unordered_map<std::string, int> endings_;
    std::unordered_set<std::string> made_;
    std::size_t header_cells_ = 0;
    std::size_t items_ = 0;
    bool is_stopped_ = false;
};

} // namespace

Result<TableImport> import_table(const Snapshot& content, const Kind& kind, const Workbook& book,
                                 const ImportOptions& options, const Progress& progress) {
    return TableImporter(content, kind, book, options).run(progress);
}

} // namespace creel
