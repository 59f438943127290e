#include "runtime/session/screens/ranked/leaderboard_menu.h"

#include "content/model/name_of.h"
#include "runtime/replay/ranked_dive.h"
#include "runtime/session/screens/ranked/rank_line.h"
#include "runtime/words/quantity_words.h"

#include <algorithm>

namespace creel {
namespace {

std::vector<Stat> own_stats(const Translation& tr, const Snapshot& content, const ranked::Profile& profile) {
    return {{tr("Ranked dives"), tr.grouped(profile.runs)},
            {tr("Fish caught"), tr.grouped(profile.fish_caught)},
            {tr("Deepest"), depth_text(tr, content, profile.deepest_ft, 1_dec)},
            {tr("Collisions"), tr.grouped(profile.collisions)},
            {tr("Near misses"), tr.grouped(profile.near_misses)},
            {tr("Best dodge streak"), tr.grouped(profile.best_dodge_streak)}};
}

std::string troubles_of(const Translation& tr, const RankedPlay& play, const LeaderboardPages& pages) {
    Texts troubles{tr(pages.watch_fault().value_or(Message()))};
    if (const auto& page = pages.page();
        pages.load_fault() || (page && page->pack_hash != play.pack_hash())) {
        troubles.push_back(tr("%1 You can still dive, unranked.",
                              tr(pages.load_fault().value_or(RankedPlay::other_pack_words()))));
    }
    troubles.push_back(tr(play.guest().trouble.value_or(Message())));
    return joined(troubles, " ");
}

} // namespace

Element LeaderboardMenu::build(const Context& context) {
    auto& game = context.game;
    const auto runs = run_rows(context);
    current_ = std::min(current_, std::max<std::size_t>(1, runs.size()) - 1);
    // The runs lie between the heading and the buttons in portrait, and beside them in landscape.
    const bool is_landscape = context.is_landscape();
    const auto width =
        is_landscape ? std::min(400.F, (context.size.x - 24) / 2) : std::min(context.size.x - 16, 440.F);
    auto first = column(heading(context.tr), is_landscape ? box().grow() : runs_panel(context, runs).grow(),
                        actions(context, width))
                     .gap(6)
                     .width(width);
    auto screen = row(std::move(first), is_landscape ? runs_panel(context, runs).width(width) : Element())
                      .id("leaders")
                      .align(Align::stretch)
                      .justify(Align::centre)
                      .gap(8)
                      .padding(0, 8)
                      .key("Up", [this] { current_ -= current_ > 0 ? 1 : 0; })
                      .key("Down", [this] { ++current_; })
                      .key("Left PageUp", turning(-1))
                      .key("Right PageDown", turning(1))
                      .key("Enter", runs.empty() ? nullptr : watching(runs[current_], current_))
                      .key("Tab", showing_own(!pages_.shows_own()))
                      .key("S", [this] { play_.choose_next_spot(); })
                      .key("N", [this] { name_form_.open(); })
                      .key("Escape", [&game] { game.leave_ranked(); });
    return stack(std::move(screen), name_form_.build(context)).id("leaderboard");
}

std::vector<LeaderboardMenu::RunRow> LeaderboardMenu::run_rows(const Context& context) const {
    const auto& tr = context.tr;
    std::vector<RunRow> runs;
    const auto add_leader = [&](const ranked::Leader& leader, bool is_pinned) {
        runs.push_back({leader.run_id, tr.grouped(leader.rank), leader.name, leader.is_mine ? tr("you") : "",
                        leader.score, leader.is_mine, is_pinned});
    };
    if (const auto& profile = pages_.profile(); pages_.shows_own() && profile) {
        for (const auto& run : profile->recent) {
            runs.push_back({run.run_id, "", name_of(context.game.content(), Spot::kind(), run.spot),
                            context.platform.date_words(run.finished_at), run.score});
        }
    } else if (const auto& page = pages_.page(); !pages_.shows_own() && page) {
        for (const auto& leader : page->leaders) {
            add_leader(leader, false);
        }
        if (page->me && std::ranges::none_of(page->leaders, &ranked::Leader::is_mine)) {
            add_leader(*page->me, true);
        }
    }
    return runs;
}

Element LeaderboardMenu::run_row(const Translation& tr, const RunRow& run, std::size_t index) {
    const bool is_current = index == current_;
    return row(text(run.rank, 13)
                   .bold()
                   .colour(theme::hint)
                   .text_align(Align::end)
                   .at_least(24, 0)
                   .shrink(false),
               text(run.title, 13).bold(), text(run.note, 10).opacity(0.7F).shrink(false), box().grow(),
               text(tr.grouped(run.score)).bold().colour(gold).shrink(false),
               button("watch" + std::to_string(index), tr("Watch"), watching(run, index),
                      {is_current ? "⏎" : ""})
                   .height(25)
                   .at_least(84, 0)
                   .shrink(false))
        .gap(7)
        .height(31)
        .padding(4, 0)
        .fill(run.is_mine  ? Rgba({0x4a4a2c})
              : is_current ? Rgba(theme::current_row)
                           : Rgba(),
              7)
        .border(run.is_mine ? Rgba(gold) : Rgba())
        .current(is_current);
}

Element::Action LeaderboardMenu::watching(const RunRow& run, std::size_t index) {
    return [this, index, id = run.run_id] {
        current_ = index;
        pages_.watch(id, [this] { return !name_form_.is_open(); });
    };
}

Element::Action LeaderboardMenu::turning(int direction) {
    const auto& page = pages_.page();
    if (pages_.shows_own() || !page || (direction < 0 ? page->number <= 1 : page->number >= page->pages)) {
        return nullptr;
    }
    return [this, direction] {
        current_ = 0;
        pages_.turn_page(direction);
    };
}

Element::Action LeaderboardMenu::showing_own(bool own) {
    return [this, own] {
        current_ = 0;
        pages_.show_own(own);
    };
}

std::string LeaderboardMenu::blank_words(const Translation& tr) const {
    if (pages_.shows_own() ? pages_.profile().has_value() : pages_.page().has_value()) {
        return pages_.shows_own() ? tr("Your ranked dives will be listed here.")
                                  : tr("Nobody has dived here yet. Be the first!");
    }
    if (play_.spot().empty()) {
        return tr("This game has no dives to rank.");
    }
    return pages_.load_fault() ? tr("Nothing to show until the server answers.") : tr("Asking the server…");
}

Element LeaderboardMenu::paging(const Translation& tr) {
    const auto& page = pages_.page();
    if (!page || (!turning(-1) && !turning(1))) {
        return {};
    }
    const auto arrow = [this](const char* id, const char* sign, const std::string& spoken, int direction) {
        return button(id, sign, turning(direction))
            .spoken(spoken)
            .size(60, 28)
            .enabled(turning(direction) != nullptr);
    };
    return row(arrow("earlier_page", "←", tr("Previous page"), -1),
               text(tr("Page %1 of %2", tr.grouped(page->number), tr.grouped(page->pages)), 12)
                   .text_align(Align::centre)
                   .grow(),
               arrow("later_page", "→", tr("Next page"), 1))
        .id("paging");
}

Element LeaderboardMenu::runs_panel(const Context& context, const std::vector<RunRow>& runs) {
    const auto& tr = context.tr;
    const bool own = pages_.shows_own();
    const auto& profile = pages_.profile();
    auto list = scrolling_list(own ? "own_runs" : "leading_runs").grow();
    Element pinned;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        if (runs[index].is_pinned) {
            pinned = run_row(tr, runs[index], index).id("pinned");
        } else {
            list.add(run_row(tr, runs[index], index));
        }
    }
    auto blank = column(text(blank_words(tr), 13).opacity(0.75F).lines(4).text_align(Align::centre))
                     .id("blank")
                     .padding(10, 0)
                     .justify(Align::centre)
                     .grow();
    return panel(
               0xf0,
               row(tab("leaders_tab", tr("Leaders"), !own, showing_own(false), own ? tr("Tab") : "")
                       .height(30),
                   tab("own_tab", tr("Your dives"), own, showing_own(true), own ? "" : tr("Tab")).height(30))
                   .gap(2),
               own && profile
                   ? stat_grid(own_stats(tr, context.game.content(), *profile), 4).id("stats").padding(6, 0)
                   : Element(),
               runs.empty() ? std::move(blank) : std::move(list), std::move(pinned), paging(tr))
        .id("runs")
        .gap(5)
        .padding(6, 6);
}

Element LeaderboardMenu::heading(const Translation& tr) {
    const auto& content = play_.game().content();
    auto words =
        column(
            text(play_.spot().empty() ? tr("Leaderboard") : name_of(content, Spot::kind(), play_.spot()), 16)
                .bold(),
            text(tr("Ranked: by day, with no gear or bait"), 11).opacity(0.85F).fits(8))
            .grow();
    return row(std::move(words),
               when(ranked_spots(content).size() > 1,
                    button("next_spot", tr("Next spot"), [this] { play_.choose_next_spot(); }, {"S"})))
        .id("heading")
        .gap(6)
        .height(48)
        .padding(8, 0)
        .fill({theme::night, 0xd0}, 10);
}

Element LeaderboardMenu::actions(const Context& context, float width) {
    const auto& tr = context.tr;
    auto& game = context.game;
    const auto name = play_.guest().name.empty() ? tr("Guest") : play_.guest().name;
    return panel(0xf0, text(troubles_of(tr, play_, pages_), 11).id("trouble").colour(theme::trouble).lines(5),
                 rank_line(context, play_, 12),
                 row(button("dive", tr("Dive"), [&game] { game.cast(); }, {tr("Space"), true})
                         .enabled(!play_.spot().empty()),
                     button("rename", width < 340 ? name : tr("Name: %1", name),
                            [this] { name_form_.open(); }, {"N"})
                         .padding(6, 0)
                         .grow(),
                     button("leave_ranked", tr("Back"), [&game] { game.leave_ranked(); }, {tr("Esc")}))
                     .id("buttons")
                     .gap(6))
        .id("actions")
        .gap(6)
        .padding(6, 6);
}

} // namespace creel
