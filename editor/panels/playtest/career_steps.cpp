#include "editor/panels/playtest/career_steps.h"

#include "content/model/kinds/fish.h"
#include "editor/widgets/theme.h"
#include "runtime/analysis/career/input_words.h"
#include "runtime/language/text.h"
#include "runtime/player/listen.h"
#include "runtime/session/play/game.h"

#include <utility>

namespace creel {
namespace {

QString step_words(const Snapshot& content, const CareerHistory::Entry& step) {
    auto words = translated(input_words(content, step.input)).simplified();
    if (step.input.type != CareerInput::Type::cast) {
        return words;
    }
    QStringList landed;
    for (const auto& id : step.landed) {
        landed << shown_name(content, Fish::kind(), id).simplified();
    }
    return QStringLiteral("%1: %2").arg(words, landed.isEmpty() ? CareerSteps::tr("nothing landed")
                                                                : landed.join(", "));
}

} // namespace

CareerSteps::CareerSteps(Game& game) : game_(game) {
    setObjectName("career_steps");
    setAccessibleName(tr("The career's steps"));
    setFrameShape(QFrame::NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    listen(game.changed, this, [this] { has_changed_ = true; });
    listen(game.career_play().changed, this, [this] { has_changed_ = true; });
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0 && row < std::ssize(game_.career_play().history().steps())) {
            game_.career_play().go_to_step(static_cast<std::size_t>(row));
        }
    });
}

int CareerSteps::current_step() const {
    // A cast that is on screen, and not over, has not come to pass.
    return static_cast<int>(game_.career_play().history().taken()) -
           (game_.stage() == Stage::playing ? 0 : 1);
}

bool CareerSteps::refresh() {
    const auto& play = game_.career_play();
    const auto& steps = play.history().steps();
    const auto listed = game_.is_in_career() ? static_cast<int>(steps.size()) : 0;
    const QSignalBlocker quiet(this);
    model()->removeRows(listed, count() - listed);
    const auto current = current_step();
    const bool has_changed = std::exchange(has_changed_, false);
    for (int row = 0; row < listed; ++row) {
        auto* shown = row < count() ? item(row) : new QListWidgetItem(this);
        if (has_changed || shown->text().isEmpty()) {
            shown->setText(QStringLiteral("%1. %2").arg(
                QString::number(row + 1), step_words(play.content(), steps[static_cast<std::size_t>(row)])));
        }
        shown->setForeground(row > current ? muted_colour() : palette().text().color());
    }
    if (const auto row = std::min(current, listed - 1); row != currentRow()) {
        setCurrentRow(row);
    }
    return listed > 0;
}

bool CareerSteps::step(int direction) {
    const auto wanted = current_step() + direction;
    if (!refresh() || wanted < 0 || wanted >= count()) {
        return false;
    }
    game_.career_play().go_to_step(static_cast<std::size_t>(wanted));
    return true;
}

} // namespace creel
