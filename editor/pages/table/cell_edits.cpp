#include "editor/pages/table/cell_edits.h"

#include "content/exchange/table/cells/cell_writer.h"
#include "content/exchange/table/formats/delimited_text.h"
#include "content/model/json/shown_value.h"
#include "editor/document/field_text.h"
#include "editor/widgets/task.h"
#include "runtime/language/text.h"

#include <algorithm>
#include <set>

namespace creel {
namespace {

constexpr auto cells_format = "application/x-creel-cells";

class CellWriter {
public:
    explicit CellWriter(const TableModel& model) : model_(model) {}

    void set(const QModelIndex& cell, std::optional<Value> value) {
        if (model_.is_editable(cell)) {
            assignments_.push_back(
                {model_.record(cell.row())->key(), model_.column(cell.column()).path, std::move(value)});
        }
    }

    /// A copy of another cell's value, which pins no default and no inherited rule.
    void copy(const QModelIndex& cell, const Value& value) {
        if (!model_.is_editable(cell) || value == model_.value(cell)) {
            return;
        }
        const auto& [path, field] = model_.column(cell.column());
        const bool is_usual =
            !field->required && value == unset_value(model_.content(), *model_.record(cell.row()), path);
        set(cell, is_usual ? std::nullopt : std::optional(value));
    }

    CellEdit finish(Phrase label) { return {std::move(assignments_), label}; }

private:
    const TableModel& model_;
    std::vector<Assignment> assignments_;
};

using TextBlock = std::vector<std::vector<std::string>>;

/// The rows and the columns that a selection touches, in order.
struct CellLines {
    explicit CellLines(const QModelIndexList& cells) {
        std::set<int> row_set;
        std::set<int> column_set;
        for (const auto& cell : cells) {
            row_set.insert(cell.row());
            column_set.insert(cell.column());
        }
        rows.assign(row_set.begin(), row_set.end());
        columns.assign(column_set.begin(), column_set.end());
    }

    std::vector<int> rows;
    std::vector<int> columns;
};

/// A cell past the table's edge is invalid.
void for_each_pasted(const TableModel& model, const QModelIndexList& cells,
                     const std::vector<int>& shown_columns, const TextBlock& block,
                     const std::function<void(const QModelIndex&, const QString&)>& put) {
    if (block.size() == 1 && block.front().size() == 1) {
        for (const auto& cell : cells) {
            put(cell, to_qt(block.front().front()));
        }
        return;
    }
    const CellLines selected(cells);
    const bool fits = selected.rows.size() == block.size() && selected.columns.size() == block.front().size();
    const auto targets = fits ? std::span(selected.columns)
                              : std::span(std::ranges::lower_bound(shown_columns, selected.columns.front()),
                                          shown_columns.end());
    for (std::size_t line = 0; line < block.size(); ++line) {
        const auto row = fits ? selected.rows[line] : selected.rows.front() + static_cast<int>(line);
        for (std::size_t column = 0; column < block[line].size(); ++column) {
            put(column < targets.size() ? model.index(row, targets[column]) : QModelIndex(),
                to_qt(block[line][column]));
        }
    }
}

/// 0 if the pasted numbers show none.
char pasted_decimal_mark(const TableModel& model, const QModelIndexList& cells,
                         const std::vector<int>& shown_columns, const TextBlock& block) {
    MarkEvidence evidence;
    for_each_pasted(model, cells, shown_columns, block, [&](const QModelIndex& cell, const QString& text) {
        if (cell.isValid() && holds_numbers(*model.column(cell.column()).field)) {
            evidence.take(text.toStdString());
        }
    });
    return evidence.mark();
}

CellText copied_cell(const TableModel& model, const QModelIndex& cell, CellReader& reader) {
    const auto& record = *model.record(cell.row());
    const auto& [path, field] = model.column(cell.column());
    const auto value = model.value(cell);
    const bool is_nothing = value.is_null() || value == Value("") || value == Value(Value::List{}) ||
                            value == Value(Value::Object{});
    const bool is_blank = record.is_broken() || (is_nothing && value_at(record.written(), path) == nullptr);
    return is_blank ? CellText() : cell_for(*field, value, reader);
}

} // namespace

void apply_cells(QWidget& view, Document& document, CellEdit edit) {
    constexpr std::size_t most_made_at_once = 1000;
    const auto count = edit.assignments.size();
    const Message label(edit.label, {count});
    if (count <= most_made_at_once) {
        document.apply(count == 1 ? assign(document.content(), edit.assignments.front())
                                  : assign(document.content(), edit.assignments, label));
        return;
    }
    // Not from within the cell's editor, which the task's event loop could delete.
    const auto make = [&view, &document, label, assignments = std::move(edit.assignments)] {
        Edit made;
        bool is_wanted = true;
        // Again if a change on disk has come in meanwhile.
        for (Snapshot content; is_wanted && !content.is(document.content());) {
            content = document.content();
            run_task(&view, translated(label), [&](const Progress& progress) {
                made = assign(content, assignments, label);
                is_wanted = progress(1, 1);
            });
        }
        document.apply(is_wanted ? made : Edit());
    };
    QMetaObject::invokeMethod(&view, make, Qt::QueuedConnection);
}

CellEdit set_cells(const TableModel& model, const QModelIndexList& cells, const std::optional<Value>& value) {
    CellWriter writer(model);
    for (const auto& cell : cells) {
        if (value || !model.column(cell.column()).field->required) {
            writer.set(cell, value);
        }
    }
    return writer.finish(value ? phrase("Change %1 (cell|cells)") : phrase("Reset %1 (cell|cells)"));
}

CellEdit fill_down(const TableModel& model, const QModelIndexList& cells) {
    std::map<int, std::set<int>> rows_by_column;
    for (const auto& cell : cells) {
        rows_by_column[cell.column()].insert(cell.row());
    }
    CellWriter writer(model);
    for (const auto& [column, rows] : rows_by_column) {
        const auto source = model.index(*rows.begin() - (rows.size() == 1 ? 1 : 0), column);
        for (const auto row : model.is_editable(source) ? rows : std::set<int>()) {
            if (row != source.row()) {
                writer.copy(model.index(row, column), model.value(source));
            }
        }
    }
    return writer.finish(phrase("Fill %1 (cell|cells) down"));
}

CellEdit scale_cells(const TableModel& model, const QModelIndexList& cells, double factor) {
    CellWriter writer(model);
    for (const auto& cell : cells) {
        if (auto scaled = scaled_value(model.value(cell), *model.column(cell.column()).field, factor)) {
            writer.set(cell, std::move(scaled));
        }
    }
    return writer.finish(phrase("Scale %1 (cell|cells)"));
}

std::unique_ptr<QMimeData> copy_cells(const TableModel& model, const QModelIndexList& cells) {
    const CellLines selected(cells);
    RecordNames names(model.content());
    CellReader reader(names);
    TextRows lines;
    for (const auto row : selected.rows) {
        auto& line = lines.emplace_back();
        for (const auto column : selected.columns) {
            line.push_back(copied_cell(model, model.index(row, column), reader));
        }
    }
    auto copied = std::make_unique<QMimeData>();
    copied->setText(to_qt(write_delimited(lines, '\t', "\n")));
    copied->setData(cells_format, "1");
    return copied;
}

bool holds_cells(const QMimeData* copied) {
    return copied != nullptr && copied->hasFormat(cells_format);
}

tl::expected<CellEdit, Message> paste_cells(const TableModel& model, const QModelIndexList& cells,
                                            const std::vector<int>& shown_columns, const QString& text,
                                            char decimal_mark) {
    const auto block = read_cell_block(QString(text).replace("\r\n", "\n").replace('\r', '\n').toStdString());
    if (!block) {
        return tl::unexpected(block.error().findings.front().message);
    }
    if (cells.isEmpty()) {
        return tl::unexpected(Message(phrase(
            "Select the cell where the block should start. To add records, copy their header row too.")));
    }
    const NumberStyle style{.decimal_mark = decimal_mark != 0
                                                ? decimal_mark
                                                : pasted_decimal_mark(model, cells, shown_columns, *block)};
    RecordNames names(model.content());
    CellReader reader(names, in_own_language);
    CellWriter writer(model);
    std::optional<Message> refusal;
    for_each_pasted(model, cells, shown_columns, *block, [&](const QModelIndex& cell, const QString& pasted) {
        if (!refusal && !cell.isValid() && !pasted.trimmed().isEmpty()) {
            refusal = phrase(
                "The block is larger than the table from this cell on. To add records, copy their header row too.");
        }
        if (refusal || !model.is_editable(cell)) {
            return;
        }
        const auto& field = *model.column(cell.column()).field;
        if (auto read =
                reader.read(field, pasted, in_shown_unit(style, ShownUnit::of(model.content(), field.unit)));
            read.fault) {
            refusal = Message(phrase("%1 of %2: %3 %4."), {field.name(), model.record(cell.row())->name(),
                                                           in_quotes(pasted.toStdString()), *read.fault});
        } else if (read.value) {
            writer.copy(cell, *read.value);
        } else if (!field.required) {
            writer.set(cell, std::nullopt);
        }
    });
    if (refusal) {
        return tl::unexpected(*refusal);
    }
    return writer.finish(phrase("Paste %1 (cell|cells)"));
}

} // namespace creel
