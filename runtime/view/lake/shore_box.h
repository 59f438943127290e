#pragma once

#include "runtime/core/random.h"
#include "runtime/view/choice_box.h"

#include <QCoreApplication>

namespace creel {

/// Where the angler searches for bait, meets rivals, rests and sells.
class ShoreBox : public ChoiceBox {
    Q_DECLARE_TR_FUNCTIONS(ShoreBox)

public:
    explicit ShoreBox(Game& game) : ChoiceBox(game, Qt::Key_S) {}

    void set_open(bool open) override;
    QString title() const override { return tr("Shore"); }
    QString summary() const override;
    QVariantList story() const override { return visit_->story; }

private:
    /// What the rows change.
    struct Visit {
        std::string zone;
        std::string rival;
        std::optional<std::uint32_t> seed;
        Random random;
        QVariantList story;
    };

    bool has_choices() const override;
    std::vector<Row> choices() const override;
    Row search_row() const;
    Row rival_row() const;
    void search(const RecordPtr& zone) const;
    void challenge(const RecordPtr& rival) const;
    /// The game's seed decides these rolls too.
    Random& random() const;

    std::unique_ptr<Visit> visit_ = std::make_unique<Visit>();
};

} // namespace creel
