#include "runtime/view/lake/shore_box.h"

#include "runtime/analysis/dice_odds.h"
#include "runtime/core/fortune.h"
#include "runtime/view/journey/career_words.h"
#include "runtime/view/lake/roll_words.h"
#include "runtime/view/text.h"

namespace creel {

void ShoreBox::set_open(bool open) {
    visit_->story.clear();
    // The last cast must count before anything is sold.
    if (open && game().screen() == Game::Screen::Result) {
        game().change_angler([](Angler& /*angler*/) {});
    }
    ChoiceBox::set_open(open);
}

QString ShoreBox::summary() const {
    if (game().run() == nullptr) {
        return {};
    }
    const auto& plan = game().run()->plan();
    const auto& fortune = plan.angler.fortune;
    const auto full = level_figures(plan.duel_rules, plan.angler.level).hp;
    return tr("Level %1 · Health %2/%3 · Money %L4 · %L5 xp")
        .arg(plan.angler.level)
        .arg(std::max(1, full - fortune.wounds))
        .arg(full)
        .arg(fortune.money)
        .arg(fortune.xp);
}

bool ShoreBox::has_choices() const {
    const auto& content = game().content();
    return game().shows_lake() || game().run()->plan().landing == Landing::duel ||
           !content.records(BaitTable::kind()).empty() || !content.records(Rival::kind()).empty();
}

std::vector<ShoreBox::Row> ShoreBox::choices() const {
    const auto& fortune = game().run()->plan().angler.fortune;
    const auto becoming = [this](Angler (*after)(Angler)) {
        return [this, after] {
            visit_->story.clear();
            game().change_angler([after](Angler& angler) { angler = after(angler); });
        };
    };
    std::vector rows{
        search_row(), rival_row(),
        Row{tr("Catch"),
            {{.name =
                  fortune.catches.empty()
                      ? tr("Nothing to sell")
                      : tr("%1 fish, worth %L2").arg(fortune.catches.size()).arg(worth_of(fortune.catches)),
              .detail = tr("A defeat loses what is unsold"),
              .act = becoming(&after_selling)}},
            tr("Sell")},
        Row{tr("Health"),
            {{.name = fortune.wounds == 0 ? tr("Unhurt") : tr("%1 missing").arg(fortune.wounds),
              .detail = tr("Wounds last from duel to duel"),
              .act = becoming(&after_resting)}},
            tr("Rest")}};
    std::erase_if(rows, [](const Row& row) { return row.options.empty(); });
    return rows;
}

ShoreBox::Row ShoreBox::search_row() const {
    const auto tackle = Tackle::of(game().content(), game().run()->plan().angler);
    Row row{.label = tr("Bait"), .verb = tr("Search")};
    const auto place = place_with(game().content(), &Place::spots, game().subject().spot);
    for (const auto& zone : game().content().records(BaitTable::kind())) {
        if (place && std::ranges::count(place->as<Place>().bait_tables, zone->id()) == 0) {
            continue;
        }
        row.options.push_back(
            {to_qt(zone->name()),
             tr("%1 to find bait")
                 .arg(percent(odds_of_search(Search::of(zone->as<BaitTable>(), tackle)).success)),
             zone->id() == visit_->zone, [this, zone] { visit_->zone = zone->id(); },
             [this, zone] { search(zone); }});
    }
    return row;
}

ShoreBox::Row ShoreBox::rival_row() const {
    const auto all = game().content().records(Rival::kind());
    std::vector rivals(all.begin(), all.end());
    std::ranges::stable_sort(rivals, {}, [](const RecordPtr& rival) { return rival->as<Rival>().stake; });
    Row row{.label = tr("Rival"), .verb = tr("Match")};
    for (const auto& record : rivals) {
        const auto& rival = record->as<Rival>();
        row.options.push_back({to_qt(rival.name),
                               tr("Rolls %1 · stake %L2 · %L3 xp")
                                   .arg(QString::asprintf("%+d", rival.catch_bonus))
                                   .arg(rival.stake)
                                   .arg(rival.reward.xp),
                               record->id() == visit_->rival,
                               [this, record] { visit_->rival = record->id(); },
                               [this, record] { challenge(record); }});
    }
    return row;
}

void ShoreBox::search(const RecordPtr& zone) const {
    const auto& content = game().content();
    const auto tackle = Tackle::of(content, game().run()->plan().angler);
    const auto searching = Search::of(zone->as<BaitTable>(), tackle);
    const auto find = searching.roll(random());
    visit_->story = search_story(content, tackle, searching, find);
    game().change_angler([&](Angler& angler) { angler = after_search(content, angler, find); });
}

void ShoreBox::challenge(const RecordPtr& rival) const {
    const auto& content = game().content();
    const auto& plan = game().run()->plan();
    const auto tackle = Tackle::of(content, plan.angler);
    const auto tournament = Tournament::of(plan.dice.rules, rival->as<Rival>(), tackle);
    const auto match = tournament.roll(random());
    visit_->story = match_story(tackle, tournament, rival->as<Rival>(), match);
    game().change_angler([&, rules = plan.duel_rules](Angler& angler) {
        angler = after_match(content, rules, angler, rival->as<Rival>(), match);
    });
}

Random& ShoreBox::random() const {
    // Far from the streams of a cast.
    constexpr std::uint32_t shore_stream = 1000;
    if (std::exchange(visit_->seed, game().seed()) != game().seed()) {
        visit_->random = Random::stream(game().seed(), shore_stream);
    }
    return visit_->random;
}

} // namespace creel
