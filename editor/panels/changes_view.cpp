#include "editor/panels/changes_view.h"

#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"
#include "runtime/pipeline/load.h"
#include "runtime/pipeline/report/diff.h"

#include <QFileInfo>
#include <QHeaderView>

namespace creel {
namespace {

void add_table(QTreeWidget& tree, const TextTable& table) {
    constexpr std::size_t most_rows = 500;
    auto* heading = new QTreeWidgetItem(&tree);
    auto bold = tree.font();
    bold.setBold(true);
    for (int column = 0; column < std::ssize(table.columns); ++column) {
        heading->setText(column, column == 0
                                     ? QStringLiteral("%1 (%2)").arg(translated(table.title),
                                                                     QString::number(table.rows.size()))
                                     : translated(table.columns[static_cast<std::size_t>(column)]));
        heading->setFont(column, bold);
    }
    for (const auto& cells : std::span(table.rows).first(std::min(most_rows, table.rows.size()))) {
        auto* row = new QTreeWidgetItem(heading);
        for (int column = 0; const auto& cell : cells) {
            row->setToolTip(column, plain_tooltip(translated(cell.text)));
            row->setText(column++, translated(cell.text).simplified());
        }
    }
    heading->setExpanded(true);
}

} // namespace

ChangesView::ChangesView(Document& document) : document_(document) {
    setObjectName("changes");
    setAccessibleName(tr("Changes"));
    setColumnCount(4);
    setHeaderHidden(true);
    setIndentation(12);
    setMinimumSize(42 * fontMetrics().height(), 14 * fontMetrics().height());
    for (const auto& [column, lines] : {std::pair{0, 10}, {1, 15}, {2, 6}}) {
        setColumnWidth(column, lines * fontMetrics().height());
    }
}

void ChangesView::compare_with(const QString& pack) {
    job_.cancel();
    if (!QFileInfo(pack).isFile()) {
        say(tr("There is no earlier pack there to compare with."));
        return;
    }
    say(tr("Comparing with the earlier pack…"));
    job_.start([this, pack, content = document_.content(),
                &prover = document_.proofs().prover()](const Progress& progress) -> std::function<void()> {
        const auto earlier = load_content(pack);
        if (!earlier) {
            return [this, reason = earlier.error().message] { say(translated(reason)); };
        }
        return
            [this, tables = Diff::of(earlier->content, content, prover, progress).value_or(Diff()).tables()] {
                clear();
                for (const auto& table : tables) {
                    if (!table.rows.empty()) {
                        add_table(*this, table);
                    }
                }
                if (topLevelItemCount() == 0) {
                    say(tr("Nothing differs from the earlier pack."));
                }
            };
    });
}

void ChangesView::say(const QString& words) {
    clear();
    auto* row = new QTreeWidgetItem(this, {words.simplified()});
    row->setFirstColumnSpanned(true);
    row->setDisabled(true);
}

} // namespace creel
