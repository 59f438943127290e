#include "content/starter/starter.h"
#include "editor/pages/table/cell_edits.h"
#include "tests/content/exchange/table/german_locale.h"
#include "tests/content/exchange/table/random_content.h"
#include "tests/support/suite.h"

#include <numeric>

namespace creel::test {

class TableCopyTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sandbox> sandbox_;
    std::unique_ptr<Document> document_;
    std::unique_ptr<TableModel> model_;

    void show(const Snapshot& content) const { document_->apply(document_->content().edit_towards(content)); }

    /// Of every `step`th row, from `first` up to `past`.
    QModelIndexList rows(int first, int past, int step = 1) const {
        QModelIndexList cells;
        for (int row = first; row < past; row += step) {
            for (int column = 0; column < model_->columnCount(); ++column) {
                cells << model_->index(row, column);
            }
        }
        return cells;
    }

    tl::expected<CellEdit, Message> paste(const QModelIndexList& from, const QModelIndexList& to) const {
        std::vector<int> shown(static_cast<std::size_t>(model_->columnCount()));
        std::iota(shown.begin(), shown.end(), 0);
        return paste_cells(*model_, to, shown, copy_cells(*model_, from)->text());
    }

    /// What pasting cells on themselves changes, or why it is refused.
    std::string self_paste_fault(const QModelIndexList& cells) const {
        const auto edit = cells.isEmpty() ? CellEdit() : paste(cells, cells);
        if (!edit) {
            return edit.error().text();
        }
        const auto made = assign(model_->content(), edit->assignments, {});
        return made.empty() ? "" : made.changes.front().before->text() + made.changes.front().after->text();
    }

    /// The first cell of the second row that does not show the first row's value once that is pasted on it.
    std::string row_paste_fault() const {
        const auto edit = paste(rows(0, 1), rows(1, 2));
        if (!edit) {
            return edit.error().text();
        }
        document_->apply(assign(model_->content(), edit->assignments, {}));
        for (const auto& cell : rows(1, 2)) {
            const auto& [path, field] = model_->column(cell.column());
            // An empty cell never takes a required value away.
            const bool is_missing =
                field->required && value_at(model_->record(0)->written(), path) == nullptr;
            if (model_->is_editable(cell) && !is_missing &&
                model_->value(cell) != model_->value(cell.siblingAtRow(0))) {
                return path.text() + model_->record(0)->text() + model_->record(1)->text();
            }
        }
        return {};
    }

private Q_SLOTS:
    void init() {
        sandbox_ = std::make_unique<Sandbox>(pond());
        document_ = std::make_unique<Document>();
        document_->open(ProjectFolder::open(sandbox_->project()).value());
        model_ = std::make_unique<TableModel>(*document_);
    }

    void cleanup() {
        model_.reset();
        document_.reset();
    }

    void copy_then_paste_changes_no_cell_of_any_kind() {
        for (const auto& content : {starter_project(), random_content(1, 8), random_content(2, 8)}) {
            show(content);
            for (const auto* kind : all_kinds()) {
                model_->show_kind(*kind);
                QCOMPARE(self_paste_fault(rows(0, model_->rowCount())), "");
                QCOMPARE(self_paste_fault(rows(0, model_->rowCount(), 3)), "");
                for (const auto& cell : rows(0, std::min(1, model_->rowCount()))) {
                    QCOMPARE(self_paste_fault({cell}), "");
                }
                const auto fault = model_->rowCount() > 1 ? row_paste_fault() : "";
                QVERIFY2(fault.empty(), fault.c_str());
            }
        }
    }

    void a_pasted_row_pins_no_inherited_rule() {
        show(content_of(pond({{"spots/a.json", "{}"}, {"spots/b.json", R"({"name": "A"})"}})));
        model_->show_kind(*find_kind("spots"));
        QCOMPARE(row_paste_fault(), "");
        QCOMPARE(model_->record(1)->written(), json(R"({"name": "A"})"));
    }

    void the_clipboard_is_the_same_in_german() {
        show(starter_project());
        const auto everything = [this] {
            QString text;
            for (const auto* kind : all_kinds()) {
                model_->show_kind(*kind);
                const auto cells = rows(0, model_->rowCount());
                text += copy_cells(*model_, cells)->text() + QString::fromStdString(self_paste_fault(cells));
            }
            return text;
        };
        const auto plain = everything();
        const GermanLocale german;
        QVERIFY(german.is_set());
        QCOMPARE(everything(), plain);
    }
};

CREEL_SUITE(TableCopyTest);

} // namespace creel::test

#include "table_copy_test.moc"
