#pragma once

#include "content/exchange/table/import_options.h"

#include <QStringListModel>
#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QLineEdit;
class QScrollArea;

namespace creel {

/// Lines that each give a field a value: in every row, or in place of a text.
class ValueList : public QWidget {
    Q_OBJECT

public:
    enum class Sort : std::uint8_t { fixed_values, replacements };

    ValueList(Sort sort, const ProjectKind& kind);

    /// Removes every line.
    void show_kind(const ProjectKind& kind);
    /// Its target may be null.
    void add_line(const Replacement& start);
    /// Those that have a field, and something typed.
    std::vector<Replacement> lines() const;

Q_SIGNALS:
    void line_wanted();
    void changed();

private:
    struct Line {
        QWidget* widget = nullptr;
        QComboBox* field = nullptr;
        QLineEdit* text = nullptr;
        QLineEdit* value = nullptr;
    };

    void fit_lines();

    Sort sort_;
    std::vector<const TableColumn*> targets_;
    QStringListModel labels_;
    std::vector<Line> lines_;
    QLabel* hint_;
    QScrollArea* scroller_;
    QBoxLayout* column_;
};

} // namespace creel
