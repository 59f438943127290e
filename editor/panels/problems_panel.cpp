#include "editor/panels/problems_panel.h"

#include "editor/document/field_text.h"
#include "editor/pages/boss/suggestions_dialog.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QAction>
#include <QEvent>
#include <QHeaderView>
#include <QStyledItemDelegate>

#include <algorithm>

namespace creel {

namespace {

/// A tree wraps text, but does not make its rows tall enough for that.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeView& view) : QStyledItemDelegate(&view), view_(view) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& cell) const override {
        constexpr std::size_t most_remembered = 10'000;
        if (sizes_.size() > most_remembered) {
            sizes_.clear();
        }
        auto in_column = option;
        in_column.rect = {0, 0, view_.columnWidth(cell.column()), 1000};
        auto& size = sizes_[{in_column.rect.width(), option.fontMetrics.height(), cell.data().toString()}];
        if (!size.isValid()) {
            size = QStyledItemDelegate::sizeHint(in_column, cell) + QSize(0, 6);
        }
        return size;
    }

private:
    const QTreeView& view_;
    /// By the column's width, the font's height and the text. Every row is measured again after each check.
    mutable std::map<std::tuple<int, int, QString>, QSize> sizes_;
};

} // namespace

ProblemsPanel::ProblemsPanel(Document& document)
    : document_(document), all_clear_(muted_label(tr("No problems. Checks run again with every edit."))) {
    setObjectName("problems");
    setHeaderLabels({tr("Problem"), tr("Where"), tr("Quick fix")});
    setRootIsDecorated(false);
    setWordWrap(true);
    setItemDelegate(new WrappingDelegate(*this));
    setVerticalScrollMode(ScrollPerPixel);
    connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });
    setIconSize({14, 14});
    setFrameShape(QFrame::NoFrame);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(message_column, QHeaderView::Stretch);
    header()->resizeSection(place_column, fontMetrics().horizontalAdvance('n') * 19);
    header()->resizeSection(fix_column, fontMetrics().horizontalAdvance('n') * 24);
    all_clear_->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(viewport()))->addWidget(all_clear_);

    local_action(this, "arrow-right-short", tr("Go to it"), Qt::Key_Return,
                 [this] { go_to(currentIndex().row()); });
    local_action(this, "wrench-adjustable", tr("Apply the quick fix"), Qt::CTRL | Qt::Key_Return,
                 [this] { fix(currentIndex().row()); });
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& cell) {
        // By then another finding may have the row.
        if (is_second_click_) {
            return;
        }
        if (cell.column() == fix_column && !cell.data().toString().isEmpty()) {
            fix(cell.row());
        } else {
            go_to(cell.row());
        }
    });
    connect(&document, &Document::findings_changed, this, &ProblemsPanel::refresh);
}

void ProblemsPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        clear();
        refresh();
    }
    QTreeWidget::changeEvent(event);
}

bool ProblemsPanel::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick) {
        is_second_click_ = event->type() == QEvent::MouseButtonDblClick;
    }
    return QTreeWidget::viewportEvent(event);
}

void ProblemsPanel::refresh() {
    constexpr std::size_t most_rows = 300;
    const auto& findings = document_.findings();
    shown_.assign(findings.begin(),
                  findings.begin() + static_cast<std::ptrdiff_t>(std::min(most_rows, findings.size())));
    // Rows are kept, since an edit leaves most of them as they are.
    const auto rows = static_cast<int>(std::min(most_rows + 1, findings.size()));
    // Or each cell that is set would have its row measured and moved.
    scheduleDelayedItemsLayout();
    model()->removeRows(rows, topLevelItemCount() - rows);
    model()->insertRows(topLevelItemCount(), rows - topLevelItemCount());
    for (int row = 0; const auto& finding : shown_) {
        fill(*topLevelItem(row++), finding);
    }
    if (auto* rest = topLevelItem(most_rows)) {
        rest->setText(
            message_column,
            tr("And %1 more, which are listed as these are mended.").arg(findings.size() - most_rows));
        rest->setDisabled(true);
    }
    all_clear_->setVisible(findings.empty() && document_.findings_are_current());
}

void ProblemsPanel::fill(QTreeWidgetItem& row, const Finding& finding) const {
    const auto message = translated(finding.message).simplified();
    const QStringList words{
        finding.on_draft ? tr("Draft: %1").arg(message) : message, place_of(finding),
        finding.fix              ? translated(finding.fix->label).simplified()
        : finding.inputs.empty() ? QString()
                                 : tr("Show the play"),
        QStringLiteral("%1 [%2]").arg(translated(with_place(finding)), to_qt(finding.code))};
    if (row.data(message_column, Qt::UserRole).toStringList() == words) {
        return;
    }
    row.setData(message_column, Qt::UserRole, words);
    for (const int column : {message_column, place_column, fix_column}) {
        row.setText(column, words[column]);
    }
    row.setIcon(message_column, severity_icon(finding.severity));
    row.setToolTip(message_column, plain_tooltip(words.back()));
    row.setToolTip(place_column, plain_tooltip(words[place_column]));
    row.setToolTip(fix_column, !words[fix_column].isEmpty()
                                   ? plain_tooltip(tr("%1 (Ctrl+Enter)").arg(words[fix_column]))
                                   : QString());
    row.setData(fix_column, Qt::DecorationRole,
                words[fix_column].isEmpty()
                    ? QVariant()
                    : QVariant(icon(finding.fix ? "wrench-adjustable" : "play-fill")));
    row.setForeground(fix_column, palette().link());
    auto link = font();
    link.setUnderline(true);
    row.setFont(fix_column, link);
}

QString ProblemsPanel::place_of(const Finding& finding) const {
    const auto record = document_.content().find(finding.record);
    if (!record || finding.field.empty()) {
        return finding.line > 0 ? tr("%1, line %2").arg(to_qt(finding.file)).arg(finding.line)
                                : to_qt(finding.file);
    }
    return QStringLiteral("%1 › %2")
        .arg(to_qt(record->name()), path_label(record->table(), finding.field))
        .simplified();
}

void ProblemsPanel::go_to(int row) {
    if (row >= 0 && row < std::ssize(shown_)) {
        if (const auto finding = shown_[static_cast<std::size_t>(row)];
            document_.content().find(finding.record)) {
            document_.go_to(finding.record, finding.field, finding.cell);
        }
    }
}

void ProblemsPanel::fix(int row) {
    if (row >= 0 && row < std::ssize(shown_)) {
        const auto finding = shown_[static_cast<std::size_t>(row)];
        if (finding.fix && finding.fix->suggests) {
            offer_suggestions(this, document_, finding.record);
        } else if (finding.fix || finding.inputs.empty()) {
            document_.apply_fix(finding);
        } else {
            Q_EMIT play_wanted(finding);
        }
    }
}

QString summarise(const Findings& findings) {
    const auto errors =
        std::ranges::count_if(findings, [](const Finding& finding) { return finding.blocks(); });
    const auto warnings =
        std::ranges::count_if(findings, [](const Finding& finding) { return finding.blocks(true); }) - errors;
    if (errors + warnings == 0) {
        return ProblemsPanel::tr("No errors or warnings");
    }
    return ProblemsPanel::tr("Errors: %1, warnings: %2").arg(errors).arg(warnings);
}

} // namespace creel
