#pragma once

#include "runtime/view/choice_box.h"

#include <QCoreApplication>

#include <span>

namespace creel {

/// Where bait, gear, level and pace are picked.
class TackleBox : public ChoiceBox {
    Q_DECLARE_TR_FUNCTIONS(TackleBox)

public:
    explicit TackleBox(Game& game) : ChoiceBox(game, Qt::Key_T) {}

    QString title() const override { return tr("Tackle"); }
    QString summary() const override;

private:
    bool has_choices() const override;
    std::vector<Row> choices() const override;
    Row bait_row() const;
    Row gear_row(const QString& label, std::span<const RecordPtr> pieces) const;
    Row pull_row() const;
    Row level_row() const;
    Row pace_row() const;
};

} // namespace creel
