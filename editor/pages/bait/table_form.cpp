#include "editor/pages/bait/table_form.h"

#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QBoxLayout>

#include <algorithm>

namespace creel {

TableForm::TableForm(Document& document) : document_(document), column_(tight(new QVBoxLayout, 8)) {
    auto* body = new QWidget;
    auto* whole = tight(new QVBoxLayout(body), 0, {12, 8, 12, 8});
    whole->addLayout(column_);
    whole->addStretch();
    setWidget(body);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    connect(&document, &Document::findings_changed, this, &TableForm::show_findings);
}

FieldRow* TableForm::add_row(const Kind& kind, const Path& path) {
    auto* row = new FieldRow(document_, *field_at(kind.table(), path), path,
                             {.is_override = path.starts_with({"rules"}), .shows_help = true});
    column_->addWidget(row);
    return row;
}

void TableForm::show_row(FieldRow& row, const RecordPtr& record, std::vector<RowsEditor::Figures> figures) {
    row.setVisible(record && !record->is_broken());
    owners_[&row] = record ? record->key() : RecordKey();
    if (record && !record->is_broken()) {
        row.show_record(*record);
    }
    if (auto* rows = qobject_cast<RowsEditor*>(&row.editor())) {
        rows->show_figures(std::move(figures));
    }
    show_findings();
}

void TableForm::show_findings() {
    for (const auto& [row, owner] : owners_) {
        const auto findings = document_.findings_of(owner);
        const auto found = std::ranges::find_if(findings, [path = row->path()](const Finding* finding) {
            return finding->field.starts_with(path);
        });
        row->show_finding(found != findings.end() ? *found : nullptr);
    }
}

QStringList percents(const std::vector<double>& chances, double share) {
    QStringList texts;
    for (const auto chance : chances) {
        texts << percent(chance * share);
    }
    return texts;
}

} // namespace creel
