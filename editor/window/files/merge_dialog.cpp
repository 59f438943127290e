#include "editor/window/files/merge_dialog.h"

#include "content/model/edit/merge.h"
#include "editor/document/field_text.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QTableWidget>

namespace creel {
namespace {

class MergeDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(MergeDialog)

public:
    MergeDialog(QWidget& parent, const Snapshot& content, std::span<const Dispute> disputes,
                ChangeSource source)
        : QDialog(&parent), table_(new QTableWidget(static_cast<int>(disputes.size()), 4)),
          // Recovered edits are the designer's own, though a merge brings them in as theirs.
          own_(source == ChangeSource::disk ? Keep::mine : Keep::theirs) {
        setWindowTitle(tr("Changed on both sides"));
        setObjectName("merge_dialog");
        fill(content, disputes);
        auto* heading = plain_label(tr("Another program changed what you edited too"));
        set_bold(*heading, true);
        auto* buttons = new QDialogButtonBox;
        for (const auto& [text, column] :
             {std::pair{tr("All &mine"), own_column}, {tr("All from &disk"), disk_column}}) {
            connect(buttons->addButton(text, QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
                    [this, chosen = column] {
                        for (int row = 0; row < table_->rowCount(); ++row) {
                            choose(row, chosen);
                        }
                    });
        }
        buttons->addButton(tr("Decide &later"), QDialogButtonBox::RejectRole);
        auto* keep = buttons->addButton(tr("&Keep what is ticked"), QDialogButtonBox::AcceptRole);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(heading);
        layout->addWidget(muted_label(tr(
            "Tick the value to keep in each row. Every other change is merged, and one Undo takes it all back.")));
        layout->addWidget(table_, 1);
        layout->addWidget(buttons);
        keep->setDefault(true);
        table_->setFocus();
        resize(48 * fontMetrics().height(), 20 * fontMetrics().height());
    }

    auto choices() const -> std::vector<Keep> {
        std::vector<Keep> kept;
        for (int row = 0; row < table_->rowCount(); ++row) {
            const bool keeps_own = table_->item(row, own_column)->checkState() == Qt::Checked;
            kept.push_back(keeps_own == (own_ == Keep::mine) ? Keep::mine : Keep::theirs);
        }
        return kept;
    }

private:
    static constexpr int own_column = 2;
    static constexpr int disk_column = 3;

    static QString value_words(const Snapshot& content, const RecordPtr& record, const Path& path) {
        if (!record) {
            return tr("Deleted");
        }
        if (path.empty()) {
            return record->is_broken() ? tr("Cannot be read") : tr("Edited");
        }
        const auto& table = record->table();
        const auto decoded = record->decoded();
        const auto* written = value_at(record->written(), path);
        const auto* value = written != nullptr ? written : value_at(decoded, path);
        const auto* field = field_at(table, path);
        if (value == nullptr || value->is_null()) {
            return tr("Not set");
        }
        const Field unknown;
        const bool is_entry = field == nullptr || field == field_at(table, path.parent());
        const auto text = is_entry ? item_text(content, field != nullptr ? *field : unknown, *value)
                                   : field_text(content, *field, *value);
        return text.isEmpty() ? tr("Not set") : text;
    }

    void fill(const Snapshot& content, std::span<const Dispute> disputes) {
        table_->setAccessibleName(windowTitle());
        table_->setHorizontalHeaderLabels({tr("Record"), tr("Field"), tr("Mine"), tr("On disk")});
        table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
        table_->verticalHeader()->hide();
        table_->setSelectionMode(QAbstractItemView::SingleSelection);
        table_->setTabKeyNavigation(false);
        table_->setWordWrap(false);
        for (int row = 0; const auto& dispute : disputes) {
            const auto& record = dispute.record();
            const auto [own, on_disk] = own_ == Keep::mine ? std::pair(dispute.mine, dispute.theirs)
                                                           : std::pair(dispute.theirs, dispute.mine);
            for (int column = 0;
                 const auto& text :
                 {QStringLiteral("%1: %2").arg(translated(record.kind().one), to_qt(record.name())),
                  dispute.field.empty() ? tr("The whole record") : path_label(record.table(), dispute.field),
                  value_words(content, own, dispute.field), value_words(content, on_disk, dispute.field)}) {
                auto* cell = new QTableWidgetItem(text.simplified());
                cell->setToolTip(plain_tooltip(text));
                cell->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable |
                               (column < own_column ? Qt::NoItemFlags : Qt::ItemIsUserCheckable));
                table_->setItem(row, column++, cell);
            }
            choose(row++, own_column);
        }
        table_->setCurrentCell(0, own_column);
        const auto choose_cell = [this](int row, int column) {
            if (column >= own_column) {
                choose(row, column);
            }
        };
        connect(table_, &QTableWidget::cellClicked, this, choose_cell);
        connect(table_, &QTableWidget::cellChanged, this, choose_cell);
    }

    void choose(int row, int chosen) {
        const QSignalBlocker quiet(table_);
        for (const int column : {own_column, disk_column}) {
            table_->item(row, column)->setCheckState(column == chosen ? Qt::Checked : Qt::Unchecked);
        }
    }

    QTableWidget* table_;
    Keep own_;
};

} // namespace

std::optional<Edit> merge_asking(QWidget& parent, const Snapshot& content, const Edit& changes,
                                 ChangeSource source) {
    auto merged = merge(content, changes);
    if (merged.disputes.empty()) {
        return std::move(merged.edit);
    }
    MergeDialog dialog(parent, content, merged.disputes, source);
    return dialog.exec() == QDialog::Accepted ? std::optional(merge(content, changes, dialog.choices()).edit)
                                              : std::nullopt;
}

} // namespace creel
