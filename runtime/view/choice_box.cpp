#include "runtime/view/choice_box.h"

#include <algorithm>

namespace creel {

ChoiceBox::ChoiceBox(Game& game, int key) : game_(game), key_(key) {
    connect(&game, &Game::changed, this, &ChoiceBox::refresh);
}

void ChoiceBox::set_open(bool open) {
    open_ = open;
    refresh();
}

bool ChoiceBox::is_offered() const {
    return game_.run() != nullptr && !game_.is_in_career() && !game_.is_in_ranked() &&
           game_.screen() != Game::Screen::Playing && has_choices();
}

QVariantList ChoiceBox::rows() const {
    QVariantList rows;
    for (const auto& row : open_&& is_offered() ? choices() : std::vector<Row>()) {
        const auto& option = row.options[row.picked()];
        rows.push_back(QVariantMap{{"label", row.label},
                                   {"name", option.name.simplified()},
                                   {"detail", option.detail},
                                   {"turns", row.options.size() > 1},
                                   {"verb", row.verb}});
    }
    return rows;
}

bool ChoiceBox::handle_key(int key) {
    if (key == key_ && is_offered()) {
        set_open(!open_);
        return true;
    }
    if (!open_) {
        return false;
    }
    const bool confirms = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        turn(current_, key == Qt::Key_Left ? -1 : 1);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        current_ = std::max(0, current_ + (key == Qt::Key_Up ? -1 : 1));
        refresh();
    } else if (confirms && !choices().at(static_cast<std::size_t>(current_)).verb.isEmpty()) {
        act(current_);
    } else if (confirms || key == Qt::Key_Escape) {
        set_open(false);
    }
    return true;
}

void ChoiceBox::turn(int row, int direction) {
    const auto all = open_ ? choices() : std::vector<Row>();
    if (row >= 0 && row < std::ssize(all)) {
        current_ = row;
        const auto& turned = all[static_cast<std::size_t>(row)];
        const auto count = turned.options.size();
        if (const auto& pick =
                turned.options[(turned.picked() + (direction < 0 ? count - 1 : 1)) % count].pick) {
            pick();
        }
        refresh();
    }
}

void ChoiceBox::act(int row) {
    const auto all = open_ ? choices() : std::vector<Row>();
    if (row >= 0 && row < std::ssize(all)) {
        current_ = row;
        const auto& pressed = all[static_cast<std::size_t>(row)];
        pressed.options[pressed.picked()].act();
    }
}

std::size_t ChoiceBox::Row::picked() const {
    return static_cast<std::size_t>(std::ranges::find_if(options, &Option::is_picked) - options.begin()) %
           options.size();
}

void ChoiceBox::refresh() {
    open_ = open_ && is_offered();
    current_ = open_ ? std::min(current_, static_cast<int>(choices().size()) - 1) : 0;
    Q_EMIT changed();
}

} // namespace creel
