#include "runtime/view/ranked/board_sheet.h"

#include "runtime/leaderboard/ranked/ranked_dive.h"
#include "runtime/view/text.h"

#include <QLocale>
#include <QPointer>

#include <algorithm>

namespace creel {
namespace {

constexpr int leaders_per_page = 10;

QString figure_text(std::int64_t figure) {
    return QLocale().toString(static_cast<qlonglong>(figure));
}

QVariantMap leader_row(const board::Leader& leader) {
    return {{"rank", figure_text(leader.rank)},
            {"title", to_qt(leader.name)},
            {"note", leader.is_mine ? BoardSheet::tr("you") : QString()},
            {"score", figure_text(leader.score)},
            {"mine", leader.is_mine}};
}

} // namespace

BoardSheet::BoardSheet(RankedPlay& play) : play_(play) {
    connect(&play.game(), &Game::changed, this, &BoardSheet::follow_game);
    connect(&play, &RankedPlay::changed, this, &BoardSheet::refresh);
    connect(&play, &RankedPlay::board_moved, this, &BoardSheet::load);
    reload_.setSingleShot(true);
    reload_.callOnTimeout(this, &BoardSheet::load);
}

bool BoardSheet::handle_key(int key) {
    auto& game = play_.game();
    if (key == Qt::Key_L && game.screen() == Game::Screen::Menu && !game.is_in_career() &&
        !game.is_in_ranked()) {
        game.enterRanked();
        return true;
    }
    if (!is_up()) {
        return false;
    }
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        step_current(key == Qt::Key_Up ? -1 : 1);
    } else if (key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_PageUp ||
               key == Qt::Key_PageDown) {
        turnPage(key == Qt::Key_Left || key == Qt::Key_PageUp ? -1 : 1);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        watch(current_);
    } else if (key == Qt::Key_Tab) {
        showOwn(!shows_own_);
    } else if (key == Qt::Key_S) {
        nextSpot();
    } else if (key == Qt::Key_N) {
        name_box_.begin();
    } else if (key == Qt::Key_Escape) {
        game.leaveRanked();
    } else {
        return false;
    }
    return true;
}

void BoardSheet::showOwn(bool own) {
    shows_own_ = own;
    current_ = 0;
    watch_fault_.clear();
    load();
    refresh();
}

void BoardSheet::turnPage(int direction) {
    if (page_ && (direction < 0 ? has_earlier_ : has_later_)) {
        page_number_ = std::clamp(page_number_ + direction, 1, page_->pages);
        current_ = 0;
        watch_fault_.clear();
        load();
    }
}

void BoardSheet::watch(int row) {
    if (row < 0 || row >= std::ssize(run_ids_)) {
        return;
    }
    current_ = row;
    watch_fault_.clear();
    refresh();
    play_.client().past_run(
        run_ids_[static_cast<std::size_t>(row)],
        [this, alive = QPointer(this), asked = ++watches_](const board::Answer<board::PastRun>& run) {
            if (!alive || asked != watches_ || !is_up() || name_box_.is_open() ||
                play_.phase() != RankedPlay::Phase::idle) {
                return;
            }
            if (const auto fault = run ? play_.watch(*run) : run.error().message) {
                watch_fault_ = translated(*fault);
                refresh();
            }
        });
}

bool BoardSheet::is_up() const {
    return play_.game().is_in_ranked() && play_.game().screen() == Game::Screen::Menu;
}

void BoardSheet::follow_game() {
    const bool is_elsewhere = std::exchange(loaded_spot_, play_.spot()) != play_.spot();
    if (is_elsewhere) {
        page_.reset();
        page_number_ = 1;
        current_ = 0;
    }
    if (std::exchange(was_up_, is_up()) != is_up() || is_elsewhere) {
        ++watches_;
        watch_fault_.clear();
        load();
        refresh();
    }
}

void BoardSheet::load() {
    if (!is_up() || play_.spot().empty()) {
        return;
    }
    const auto keeping = [this, asked = ++loads_](auto& kept) {
        return [this, &kept, asked, alive = QPointer(this)](const auto& answer) {
            if (alive && asked == loads_) {
                kept = answer ? std::optional(*answer) : kept;
                conclude_load(answer ? nullptr : &answer.error());
            }
        };
    };
    shows_own_ ? play_.client().me(keeping(profile_))
               : play_.client().leaders(play_.spot(), page_number_, leaders_per_page, keeping(page_));
}

void BoardSheet::conclude_load(const board::Fault* fault) {
    load_fault_ = fault == nullptr ? QString()
                                   : translated(fault->code == "no-spot" ? RankedPlay::other_pack_words()
                                                                         : fault->message);
    reload_.start(
        std::chrono::seconds(fault != nullptr && fault->may_pass ? std::max(3, fault->retry_after_s) : 20));
    refresh();
}

void BoardSheet::refresh() {
    if (!is_up()) {
        return;
    }
    const auto& content = play_.game().content();
    const auto& guest = play_.guest();
    spot_count_ = static_cast<int>(ranked_spots(content).size());
    spot_ = spot_count_ > 0 ? name_of(content, Spot::kind(), play_.spot()).simplified() : tr("Leaderboard");
    guest_ = guest.name.empty() ? tr("Guest") : to_qt(guest.name);
    stats_ = rows_ = pinned_ = {};
    run_ids_.clear();
    paging_.clear();
    has_earlier_ = has_later_ = false;
    blank_ = spot_count_ == 0        ? tr("This game has no dives to rank.")
             : load_fault_.isEmpty() ? tr("Asking the server…")
                                     : tr("Nothing to show until the server answers.");
    if (shows_own_ && profile_) {
        fill_own(*profile_);
    } else if (!shows_own_ && page_) {
        fill_board(*page_);
    }
    current_ = std::max(0, std::min(current_, static_cast<int>(run_ids_.size()) - 1));

    QStringList troubles{watch_fault_};
    if (!load_fault_.isEmpty() || (page_ && page_->pack_hash != play_.pack_hash())) {
        troubles << tr("%1 You can still dive, unranked.")
                        .arg(load_fault_.isEmpty() ? translated(RankedPlay::other_pack_words())
                                                   : load_fault_);
    }
    if (const auto& fault = guest.trouble()) {
        troubles << translated(*fault);
    }
    trouble_ = troubles.join(' ').trimmed();
    Q_EMIT changed();
}

void BoardSheet::fill_board(const board::Page& page) {
    for (const auto& leader : page.leaders) {
        rows_ << leader_row(leader);
        run_ids_.push_back(leader.run_id);
    }
    if (page.me && std::ranges::none_of(page.leaders, &board::Leader::is_mine)) {
        pinned_ << leader_row(*page.me);
        run_ids_.push_back(page.me->run_id);
    }
    blank_ = rows_.isEmpty() ? tr("Nobody has dived here yet. Be the first!") : QString();
    has_earlier_ = page.number > 1;
    has_later_ = page.number < page.pages;
    paging_ = has_earlier_ || has_later_ ? tr("Page %L1 of %L2").arg(page.number).arg(page.pages) : QString();
}

void BoardSheet::fill_own(const board::Profile& profile) {
    for (const auto& [label, value] :
         {std::pair{tr("Ranked dives"), figure_text(profile.runs)},
          {tr("Fish caught"), figure_text(profile.fish_caught)},
          {tr("Deepest"), tr("%1 ft").arg(profile.deepest_ft.thousandths / Decimal::one)},
          {tr("Collisions"), figure_text(profile.collisions)},
          {tr("Near misses"), figure_text(profile.near_misses)},
          {tr("Best dodge streak"), figure_text(profile.best_dodge_streak)}}) {
        stats_ << QVariantMap{{"label", label}, {"value", value}};
    }
    for (const auto& run : profile.recent) {
        rows_ << QVariantMap{{"rank", QString()},
                             {"title", name_of(play_.game().content(), Spot::kind(), run.spot).simplified()},
                             {"note", QLocale().toString(run.finished_at.toLocalTime(), tr("d MMM, HH:mm"))},
                             {"score", figure_text(run.score)},
                             {"mine", false}};
        run_ids_.push_back(run.run_id);
    }
    blank_ = rows_.isEmpty() ? tr("Your ranked dives will be listed here.") : QString();
}

void BoardSheet::step_current(int direction) {
    current_ += direction;
    refresh();
}

} // namespace creel
