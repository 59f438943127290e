#include "runtime/view/journey/sheet.h"

#include "runtime/core/fortune.h"
#include "runtime/view/journey/career_words.h"
#include "runtime/view/text.h"

#include <QRect>

namespace creel {
namespace {

constexpr int tab_count = static_cast<int>(SheetPage::settings) + 1;

bool can_act(const SheetRow& row) {
    return row.act && row.reason.isEmpty();
}

} // namespace

Sheet::Sheet(Game& game) : game_(game) {
    connect(&game.journey(), &Journey::changed, this, &Sheet::refresh);
    connect(&game.preferences(), &Preferences::changed, this, &Sheet::refresh);
    refresh();
}

QStringList Sheet::tabs() {
    return {tr("Here"), tr("Map"), tr("Tackle"), tr("Quests"), tr("Journal"), tr("Settings")};
}

bool Sheet::handle_key(int key) {
    if (!game_.is_in_career() || game_.screen() != Game::Screen::Menu) {
        return false;
    }
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        step_current(key == Qt::Key_Up ? -1 : 1);
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        showTab((tab() + (key == Qt::Key_Left ? tab_count - 1 : 1)) % tab_count);
    } else if (key >= Qt::Key_1 && key < Qt::Key_1 + tab_count) {
        showTab(key - Qt::Key_1);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        act(current_);
    } else if (key == Qt::Key_Delete) {
        discard(current_);
    } else if (key == Qt::Key_Escape) {
        turn_to(page_ == SheetPage::here ? SheetPage::settings : SheetPage::here);
    } else {
        return false;
    }
    return true;
}

void Sheet::showTab(int tab) {
    if (!is_at_title() && tab >= 0 && tab < tab_count) {
        turn_to(static_cast<SheetPage>(tab));
    }
}

void Sheet::act(int row) {
    if (row >= 0 && row < std::ssize(rows_)) {
        point_at(row);
        // A copy, since acting makes the rows anew.
        if (const auto pressed = rows_[static_cast<std::size_t>(row)]; can_act(pressed)) {
            pressed.act();
        }
    }
}

void Sheet::discard(int row) {
    if (const auto throw_away =
            row >= 0 && row < std::ssize(rows_) ? rows_[static_cast<std::size_t>(row)].discard : nullptr) {
        throw_away();
    }
}

void Sheet::turn_to(SheetPage page) {
    page_ = page;
    game_.journey().clear_news();
    refresh();
}

void Sheet::refresh() {
    const auto& journey = game_.journey();
    if (!journey.is_open()) {
        return;
    }
    if (const bool shows_title = page_ == SheetPage::title || page_ == SheetPage::starting_over;
        shows_title != journey.is_at_title()) {
        page_ = shows_title ? SheetPage::here : SheetPage::title;
    } else if (!shows_title && journey.career().place != shown_.second) {
        page_ = SheetPage::here;
    }
    const bool has_turned =
        std::exchange(shown_, {page_, journey.career().place}) != std::pair(page_, journey.career().place);
    const auto pointed_at = !has_turned && current_ < std::ssize(rows_)
                                ? rows_[static_cast<std::size_t>(current_)].id
                                : QString();
    fill_rows();
    fill_status();
    fill_map();
    Q_EMIT changed();

    auto row = pointed_at.isEmpty() ? rows_.end() : std::ranges::find(rows_, pointed_at, &SheetRow::id);
    row = row != rows_.end() && (row->act || page_ == SheetPage::shop) ? row
                                                                       : std::ranges::find_if(rows_, can_act);
    current_ = row == rows_.end() ? 0 : static_cast<int>(row - rows_.begin());
    Q_EMIT currentChanged();
    if (has_turned) {
        Q_EMIT turned();
    }
}

void Sheet::fill_rows() {
    constexpr std::array makers{add_place_rows, add_map_rows,     add_tackle_rows,
                                add_quest_rows, add_journal_rows, add_settings_rows,
                                add_shop_rows,  add_title_rows,   add_starting_over_rows};
    RowList list(game_.journey(), game_.preferences(), [this](SheetPage page) { turn_to(page); });
    if (game_.offers_ranked()) {
        list.enter_ranked = [this] { game_.enterRanked(); };
    }
    list.language_name = game_.language_name();
    list.next_language = [this] { game_.nextLanguage(); };
    makers.at(static_cast<std::size_t>(page_))(list);
    rows_ = std::move(list.rows);
    shown_rows_.clear();
    for (const auto& row : rows_) {
        shown_rows_ << QVariantMap{{"id", row.id},
                                   {"title", row.title.simplified()},
                                   {"note", row.note},
                                   {"detail", row.detail.trimmed()},
                                   {"image", row.image},
                                   {"verb", row.verb},
                                   {"reason", row.reason},
                                   {"discards", row.discard != nullptr},
                                   {"heading", row.is_heading},
                                   {"marked", row.is_marked}};
    }
}

void Sheet::fill_status() {
    const auto& journey = game_.journey();
    const auto standing = journey.standing();
    const auto& career = journey.career();
    const auto& fortune = career.fortune;
    QStringList angler{tr("Tier %1").arg(career.tier),
                       career.bait.empty() ? tr("Bare hook")
                                           : QStringLiteral("%1 × %2").arg(
                                                 name_of(journey.content(), Bait::kind(), career.bait),
                                                 QString::number(count_in(fortune.baits, career.bait)))};
    if (fortune.xp > 0 || fortune.wounds > 0) {
        const auto full = level_figures(standing.rules().duel, standing.level()).hp;
        angler << tr("Level %1").arg(standing.level())
               << tr("Health %1/%2").arg(std::max(1, full - fortune.wounds)).arg(full);
    }
    const auto catches =
        fortune.catches.empty()
            ? QString()
            : " · " + tr("%1 fish worth %L2").arg(fortune.catches.size()).arg(worth_of(fortune.catches));
    status_ = {
        {"place", to_qt(journey.is_at_title() ? journey.content().project()->name() : standing.place().name)
                      .simplified()},
        {"clock", (standing.is_night() ? "☾ " : "☀ ") + clock_words(standing)},
        {"purse", purse_words(fortune) + catches},
        {"angler", angler.join(" · ").simplified()}};
    hint_ = game_.preferences().is_on(Preferences::Switch::hints) ? hint_for(standing, page_) : QString();
    news_ = news_lines(standing, journey.news());
    rolls_ = news_rolls(standing, journey.news());
    trouble_ = journey.trouble();
}

void Sheet::fill_map() {
    places_.clear();
    roads_.clear();
    const auto& content = game_.journey().content();
    if (page_ != SheetPage::map) {
        return;
    }
    QRect bounds;
    for (const auto& place : content.records(Place::kind())) {
        bounds |= QRect(place->as<Place>().cell.x, place->as<Place>().cell.y, 1, 1);
    }
    const auto point_of = [&bounds](const Record& place) {
        const auto [x, y] = place.as<Place>().cell;
        return QPointF((x - bounds.x() + 0.5) / bounds.width(), (y - bounds.y() + 0.5) / bounds.height());
    };
    const Atlas atlas(content);
    const auto standing = game_.journey().standing();
    for (const auto& place : content.records(Place::kind())) {
        const auto row = std::ranges::find(rows_, "go:" + to_qt(place->id()), &SheetRow::id);
        const auto& fields = place->as<Place>();
        places_ << QVariantMap{{"id", to_qt(place->id())},
                               {"name", row->title},
                               {"at", point_of(*place)},
                               {"row", static_cast<int>(row - rows_.begin())},
                               {"room", 1.0 / bounds.width()},
                               {"here", place->id() == standing.career().place},
                               {"open", row->reason.isEmpty()},
                               {"sign", fields.is_outpost() ? "⚑" : fields.spots.empty() ? "⌂" : "≈"}};
        for (const auto& other : atlas.neighbours(place->id())) {
            if (other->id() < place->id()) {
                roads_ << QVariantMap{{"from", point_of(*place)},
                                      {"to", point_of(*other)},
                                      {"open", standing.is_open(*place) && standing.is_open(*other)}};
            }
        }
    }
}

void Sheet::point_at(int row) {
    current_ = row;
    Q_EMIT currentChanged();
    Q_EMIT pointed();
}

void Sheet::step_current(int direction) {
    for (auto row = current_ + direction; row >= 0 && row < std::ssize(rows_); row += direction) {
        if (!rows_[static_cast<std::size_t>(row)].is_heading) {
            point_at(row);
            return;
        }
    }
}

} // namespace creel
