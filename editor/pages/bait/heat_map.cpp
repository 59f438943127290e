#include "editor/pages/bait/heat_map.h"

#include "content/model/values/percent.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"
#include "runtime/words/effect_words.h"

#include <QApplication>
#include <QHeaderView>

#include <algorithm>
#include <cmath>
#include <map>

namespace creel {
namespace {

using Type = OddsTable::Row::Type;

std::string id_of(const RecordPtr& bait) {
    return bait ? bait->id() : std::string();
}

} // namespace

class HeatMap::Model : public QAbstractTableModel {
public:
    Model(const Document& document, QObject* parent) : QAbstractTableModel(parent), document_(document) {}

    const OddsTable& table() const { return table_; }
    const OddsTable::Row& row_at(int row) const { return table_.rows.at(static_cast<std::size_t>(row)); }
    const RecordPtr& bait_at(int column) const { return table_.baits.at(static_cast<std::size_t>(column)); }
    bool has_moved(int column) const { return moved_.at(static_cast<std::size_t>(column)); }

    void show_table(OddsTable table, bool is_baseline) {
        const bool same_shape =
            table.rows.size() == table_.rows.size() && table.baits.size() == table_.baits.size();
        if (!same_shape) {
            beginResetModel();
        }
        table_ = std::move(table);
        if (is_baseline) {
            baseline_ = table_;
        }
        compare();
        find_peaks();
        same_shape ? repaint() : endResetModel();
    }

    void mark(const std::string& bait) {
        marked_ = bait;
        repaint();
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(table_.rows.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(table_.baits.size());
    }

    QVariant data(const QModelIndex& cell, int role) const override {
        const auto& row = row_at(cell.row());
        if (row.type == Type::heading) {
            return role == Qt::BackgroundRole ? QApplication::palette().window() : QVariant();
        }
        const auto value = row.values.at(static_cast<std::size_t>(cell.column()));
        const auto peak = peaks_.at(static_cast<std::size_t>(cell.row()));
        switch (role) {
        case Qt::DisplayRole:
            return text_of(row.type, value,
                           changes_.at(static_cast<std::size_t>(cell.row()))
                               .at(static_cast<std::size_t>(cell.column())));
        case Qt::ToolTipRole:
            return value > 0 && row.type == Type::chance ? QVariant(to_qt(percent_text(value))) : QVariant();
        case Qt::BackgroundRole:
            return value > 0 ? QVariant(with_alpha(QColor(0xf09a30),
                                                   static_cast<int>(130 * value / std::max(value, peak))))
                             : QVariant();
        case Qt::FontRole:
            return font(id_of(bait_at(cell.column())) == marked_);
        case Qt::TextAlignmentRole:
            return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
        default:
            return {};
        }
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (section < 0 || section >= (orientation == Qt::Vertical ? rowCount() : columnCount())) {
            return {};
        }
        return orientation == Qt::Vertical ? row_header(row_at(section), role)
                                           : bait_header(bait_at(section), role);
    }

private:
    static QFont font(bool bold) {
        auto shown = QApplication::font();
        shown.setBold(bold);
        return shown;
    }

    static QString text_of(Type type, double value, double change) {
        if (std::isnan(value)) {
            return "…";
        }
        const auto figure = [](double number) {
            return QLocale().toString(number, 'f', number < 0.1 ? 2 : 1);
        };
        const auto text = value == 0 ? "–" : type == Type::chance ? percent(value) : figure(value);
        return change == 0
                   ? text
                   : QStringLiteral("%1%2  %3").arg(change > 0 ? "▲" : "▼", figure(std::abs(change)), text);
    }

    static QVariant row_header(const OddsTable::Row& row, int role) {
        switch (role) {
        case Qt::DisplayRole:
            return row.label.simplified();
        case Qt::ToolTipRole:
            return plain_tooltip(row.help);
        case Qt::FontRole:
            return font(row.type == Type::heading);
        case Qt::DecorationRole:
            return row.record ? QVariant(record_icon(*row.record)) : QVariant();
        default:
            return {};
        }
    }

    QVariant bait_header(const RecordPtr& bait, int role) const {
        auto name = bait ? to_qt(bait->name()).simplified() : HeatMap::tr("Bare hook");
        switch (role) {
        case Qt::DisplayRole:
            return name.contains(' ') ? name.replace(name.lastIndexOf(' '), 1, '\n') : name;
        case Qt::ToolTipRole:
            return plain_tooltip(
                (QStringList(name) +
                 (bait ? to_qt(effect_words(translation(), document_.content(), bait->as<Bait>().effects))
                       : QStringList()))
                    .join('\n'));
        case Qt::FontRole:
            return font(id_of(bait) == marked_);
        case Qt::ForegroundRole:
            return id_of(bait) == marked_ ? QApplication::palette().link() : QVariant();
        default:
            return {};
        }
    }

    /// In points of a percent, for a chance.
    void compare() {
        std::map<std::string_view, const OddsTable::Row*> rows;
        for (const auto& row : baseline_.rows) {
            rows[row.key] = &row;
        }
        std::vector<std::size_t> columns;
        columns.reserve(table_.baits.size());
        for (const auto& bait : table_.baits) {
            columns.push_back(static_cast<std::size_t>(
                std::ranges::find(baseline_.baits, id_of(bait), id_of) - baseline_.baits.begin()));
        }
        moved_.assign(table_.baits.size(), false);
        changes_.clear();
        for (const auto& row : table_.rows) {
            auto& changes = changes_.emplace_back(row.values.size());
            const auto* before = rows[row.key];
            for (std::size_t bait = 0; before != nullptr && bait < row.values.size(); ++bait) {
                const auto change = columns[bait] < before->values.size()
                                        ? (row.values[bait] - before->values[columns[bait]]) *
                                              (row.type == Type::chance ? 100 : 1)
                                        : 0;
                changes[bait] = std::abs(change) >= 0.005 ? change : 0;
                moved_[bait] = moved_[bait] || changes[bait] != 0;
            }
        }
    }

    /// Rows under a heading share one scale. Those before the first have one each.
    void find_peaks() {
        peaks_.assign(table_.rows.size(), 0);
        std::optional<std::size_t> heading;
        for (std::size_t index = 0; index < peaks_.size(); ++index) {
            const auto& row = table_.rows[index];
            heading = row.type == Type::heading ? index : heading;
            // Neither no bite nor a boss's sure one may pale all the fish.
            for (const auto value : row.key == "nothing" ? std::vector<double>() : row.values) {
                auto& peak = peaks_[heading.value_or(index)];
                peak = value != 1 && value > peak ? value : peak;
            }
        }
        for (std::size_t index = 1; index < peaks_.size(); ++index) {
            peaks_[index] = peaks_[index] == 0 && table_.rows[index].type != Type::heading ? peaks_[index - 1]
                                                                                           : peaks_[index];
        }
    }

    void repaint() {
        if (rowCount() > 0 && columnCount() > 0) {
            Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
            Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
            Q_EMIT headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
        }
    }

    const Document& document_;
    OddsTable table_;
    OddsTable baseline_;
    std::string marked_;
    std::vector<std::vector<double>> changes_;
    std::vector<bool> moved_;
    std::vector<double> peaks_;
};

HeatMap::HeatMap(Document& document) : model_(new Model(document, this)) {
    setModel(model_);
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(SingleSelection);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setFixedWidth(fontMetrics().horizontalAdvance('n') * 24);
    for (auto* header : {horizontalHeader(), verticalHeader()}) {
        header->setHighlightSections(false);
        header->setTextElideMode(Qt::ElideRight);
    }

    const auto choose = [this](int column) { Q_EMIT bait_chosen(id_of(model_->bait_at(column))); };
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, choose);
    for (const auto signal : {&QTableView::clicked, &QTableView::activated}) {
        connect(this, signal, this, [choose](const QModelIndex& cell) { choose(cell.column()); });
    }
    connect(verticalHeader(), &QHeaderView::sectionClicked, this, [this, &document](int row) {
        if (const auto record = model_->row_at(row).record) {
            document.select({.record = record->key()});
        }
    });
}

void HeatMap::show_table(OddsTable table, bool is_baseline) {
    model_->show_table(std::move(table), is_baseline);
    fit_columns();
}

void HeatMap::point_at(const std::string& bait) {
    model_->mark(bait);
    const auto& baits = model_->table().baits;
    scrollTo(model_->index(std::max(0, rowAt(0)),
                           static_cast<int>(std::ranges::find(baits, bait, id_of) - baits.begin())));
}

void HeatMap::fit_columns() {
    for (int column = 0; column < model_->columnCount(); ++column) {
        setColumnWidth(column, fontMetrics().horizontalAdvance('n') * (model_->has_moved(column) ? 15 : 9));
    }
}

} // namespace creel
