#include "runtime/view/ranked/name_box.h"

#include "runtime/leaderboard/ranked/guest_name.h"
#include "runtime/view/text.h"

namespace creel {

NameBox::NameBox(RankedPlay& play) : play_(play) {
    connect(&play, &RankedPlay::changed, this, [this] {
        const auto& guest = play_.guest();
        if (play_.game().is_in_ranked() && !std::exchange(has_asked_, true) && guest.name.empty() &&
            guest.cookie.empty()) {
            begin();
        }
    });
}

QString NameBox::name() const {
    return to_qt(play_.guest().name);
}

QVariantList NameBox::keys() {
    QVariantList rows;
    //: The keys that are drawn for typing a name: four rows of at most ten.
    for (const auto& row : tr("1234567890 qwertyuiop asdfghjkl' zxcvbnm-._").split(' ')) {
        rows << QVariant(row.split(QString(), Qt::SkipEmptyParts));
    }
    return rows;
}

void NameBox::begin() {
    if (play_.phase() == RankedPlay::Phase::idle) {
        is_open_ = true;
        refusal_.clear();
        Q_EMIT changed();
    }
}

void NameBox::save(const QString& typed) {
    if (const auto taken = guest_name(typed.toStdString()); taken && !taken->empty()) {
        play_.rename(*taken);
        close();
    } else {
        refusal_ = taken ? tr("Type a name first.") : translated(taken.error());
        Q_EMIT changed();
    }
}

void NameBox::close() {
    is_open_ = false;
    Q_EMIT changed();
}

} // namespace creel
