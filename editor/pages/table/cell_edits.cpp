#include "editor/pages/table/cell_edits.h"

#include "content/model/json_reader.h"
#include "content/model/json_writer.h"
#include "editor/document/field_text.h"
#include "runtime/view/text.h"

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

    Edit finish(Phrase label) const {
        return assignments_.size() == 1
                   ? assign(model_.content(), assignments_.front())
                   : assign(model_.content(), assignments_, {label, {assignments_.size()}});
    }

private:
    const TableModel& model_;
    std::vector<Assignment> assignments_;
};

/// A spreadsheet would run text that starts like a formula.
QString for_spreadsheet(QString text, bool is_number) {
    if (!is_number && !text.isEmpty() && QStringLiteral("=+-@\t\r").contains(text.front())) {
        text.prepend('\'');
    }
    const bool needs_quotes =
        std::ranges::any_of(text, [](QChar letter) { return QStringLiteral("\t\r\n\"").contains(letter); });
    return needs_quotes ? '"' + text.replace('"', "\"\"") + '"' : text;
}

} // namespace

Edit set_cells(const TableModel& model, const QModelIndexList& cells, const std::optional<Value>& value) {
    CellWriter writer(model);
    for (const auto& cell : cells) {
        if (value || !model.column(cell.column()).field->required) {
            writer.set(cell, value);
        }
    }
    return writer.finish(value ? phrase("Change %1 cells") : phrase("Reset %1 cells"));
}

Edit fill_down(const TableModel& model, const QModelIndexList& cells) {
    std::map<int, std::set<int>> rows_by_column;
    for (const auto& cell : cells) {
        rows_by_column[cell.column()].insert(cell.row());
    }
    CellWriter writer(model);
    for (const auto& [column, rows] : rows_by_column) {
        const auto source = model.index(*rows.begin() - (rows.size() == 1 ? 1 : 0), column);
        for (const auto row : model.is_editable(source) ? rows : std::set<int>()) {
            if (row != source.row()) {
                writer.set(model.index(row, column), model.value(source));
            }
        }
    }
    return writer.finish(phrase("Fill %1 cells down"));
}

Edit scale_cells(const TableModel& model, const QModelIndexList& cells, double factor) {
    CellWriter writer(model);
    for (const auto& cell : cells) {
        if (auto scaled = scaled_value(model.value(cell), *model.column(cell.column()).field, factor)) {
            writer.set(cell, std::move(scaled));
        }
    }
    return writer.finish(phrase("Scale %1 cells"));
}

std::unique_ptr<QMimeData> copy_cells(const TableModel& model, const QModelIndexList& cells) {
    std::set<int> rows;
    std::set<int> columns;
    for (const auto& cell : cells) {
        rows.insert(cell.row());
        columns.insert(cell.column());
    }
    QString text;
    Value::List block;
    for (const auto row : rows) {
        QStringList line;
        Value::List values;
        for (const auto column : columns) {
            const auto cell = model.index(row, column);
            const auto shown = cell.data(Qt::EditRole).toString();
            line.push_back(for_spreadsheet(shown, model.value(cell).number() != nullptr));
            values.emplace_back(shown.toStdString());
        }
        text += line.join('\t') + '\n';
        block.emplace_back(std::move(values));
    }
    auto copied = std::make_unique<QMimeData>();
    copied->setText(text);
    copied->setData(cells_format, QByteArray::fromStdString(write_json(block)));
    return copied;
}

bool holds_cells(const QMimeData* copied) {
    return copied != nullptr && copied->hasFormat(cells_format);
}

Edit paste_cells(const TableModel& model, const QModelIndexList& cells, const std::vector<int>& shown_columns,
                 const QMimeData& copied) {
    const auto document = read_json(copied.data(cells_format).toStdString());
    if (cells.isEmpty() || !document || document->root.list() == nullptr) {
        return {};
    }
    CellWriter writer(model);
    const auto put = [&](const QModelIndex& cell, const Value* text) {
        if (cell.isValid() && text != nullptr) {
            writer.set(cell, parse_field_text(model.content(), *model.column(cell.column()).field,
                                              number_text(*text)));
        }
    };
    const auto& block = document->root;
    const auto copied_at = [&block](int row, int column) {
        return value_at(block, {static_cast<std::size_t>(row), static_cast<std::size_t>(column)});
    };
    if (copied_at(0, 1) == nullptr && copied_at(1, 0) == nullptr) {
        for (const auto& cell : cells) {
            put(cell, copied_at(0, 0));
        }
    } else {
        const auto corner = *std::min_element(cells.begin(), cells.end());
        const std::span targets(std::ranges::lower_bound(shown_columns, corner.column()),
                                shown_columns.end());
        for (int row = 0; copied_at(row, 0) != nullptr; ++row) {
            for (int column = 0; const auto target : targets) {
                put(model.index(corner.row() + row, target), copied_at(row, column++));
            }
        }
    }
    return writer.finish(phrase("Paste %1 cells"));
}

} // namespace creel
