#include "runtime/analysis/design/suggestions.h"

#include "content/model/edit/field_edits.h"
#include "content/model/kinds/fish.h"
#include "content/model/kinds/tile.h"
#include "content/model/support/in_parallel.h"

#include <algorithm>
#include <set>

namespace creel {
namespace {

/// One change to a boss as it stands: to its board, or else to a figure of its fish.
struct Tweak {
    Message words;
    std::optional<Board> board;
    std::optional<Assignment> figure;
    std::optional<Cell> cell;
    /// Tweaks of the same thing have the same, and only the best of them is offered.
    std::string subject;
};

class TweakList {
public:
    TweakList(const Snapshot& content, const Brief& brief)
        : content_(content), brief_(brief), board_(brief.board()) {}

    /// The figures, the markers, and then the cells from the start outward.
    std::vector<Tweak> take() {
        add_figures();
        add_moves(phrase("the start"), [](Board& board) -> Cell& { return board.start; });
        add_moves(phrase("the centre"), [](Board& board) -> Cell& { return board.centre; });
        add_moves(phrase("the angler"), [](Board& board) -> Cell& { return board.angler; });
        for (std::size_t point = 0; point < brief_.fight_on(board_).points.size(); ++point) {
            add_moves({phrase("block point %1"), {block_point_name(point)}},
                      [point](Board& board) -> Cell& { return board.block_points[point]; });
        }
        constexpr int reach = 10;
        for (int distance = 0; distance <= reach; ++distance) {
            for_each_cell_at(board_.start, distance, [this](Cell cell) { add_paints(cell); });
        }
        return std::move(tweaks_);
    }

private:
    void for_each_cell_at(Cell from, int distance, const std::function<void(Cell)>& visit) const {
        for (int y = -distance; y <= distance; ++y) {
            for (const auto x : std::set{std::abs(y) - distance, distance - std::abs(y)}) {
                if (board_.contains(from + Cell{x, y})) {
                    visit(from + Cell{x, y});
                }
            }
        }
    }

    void add_figures() {
        const auto fish = content_.find(Fish::kind(), brief_.boss().fish);
        const auto& tile = fish->as<Fish>().tile;
        for (const auto& [key, value] : {std::pair{"stamina", tile.stamina},
                                         {"pull", tile.pull},
                                         {"wander", tile.wander},
                                         {"hide_regen", tile.hide_regen}}) {
            const auto& field = *FishTile::table().find(key);
            const auto tenth = std::max(1, value / 10);
            for (const auto other :
                 std::set{value - tenth, value + tenth, value - (2 * tenth), value + (2 * tenth),
                          value * 2 / 3, value * 3 / 2, value / 2, value * 2}) {
                if (other != value && Decimal::whole(other) >= field.bounds.min &&
                    Decimal::whole(other) <= field.bounds.max) {
                    tweaks_.push_back(
                        {.words = {phrase("change %1 from %2 to %3"), {field.name(), value, other}},
                         .figure = Assignment{fish->key(), {"tile", key}, other},
                         .subject = key});
                }
            }
        }
    }

    void add_moves(const Message& name, const std::function<Cell&(Board&)>& marker) {
        auto board = board_;
        const auto from = marker(board);
        for (const auto distance : {1, 2}) {
            for_each_cell_at(from, distance, [&](Cell cell) {
                const bool is_taken =
                    cell == board_.start || std::ranges::count(board_.block_points, cell) > 0;
                marker(board) = cell;
                if (!is_taken && Brief::is_playable(board)) {
                    tweaks_.push_back(
                        {{phrase("move %1 to %2"), {name, cell}}, board, {}, cell, name.text()});
                }
            });
        }
    }

    void add_paints(Cell cell) {
        auto board = board_;
        for (const auto ground : brief_.palette()) {
            board.cells[board.index_of(cell)] = ground;
            if (ground != board_.ground_index(cell) && Brief::is_playable(board) &&
                brief_.tiles_missing(board) <= brief_.tiles_missing(board_)) {
                const auto tile = content_.find(Tile::kind(), board.grounds[ground].tile);
                tweaks_.push_back({{phrase("paint %1 with %2"), {cell, tile->name()}},
                                   board,
                                   {},
                                   cell,
                                   std::to_string(board.index_of(cell))});
            }
        }
    }

    const Snapshot& content_;
    const Brief& brief_;
    const Board& board_;
    std::vector<Tweak> tweaks_;
};

/// The boss after some tweaks.
struct Attempt {
    Snapshot content;
    Edit edit;
    std::vector<Message::Argument> words;
    std::vector<Cell> cells;
    std::set<std::string> subjects;
    Judgement judgement;
};

class MendSearch {
public:
    MendSearch(const Snapshot& content, RecordKey boss, std::size_t count, const Progress& progress)
        : content_(content), boss_(std::move(boss)), count_(count), progress_(progress) {}

    std::optional<std::vector<Suggestion>> run() {
        const auto brief = brief_for(content_);
        const auto graph = StateGraph::explore(brief.fight_on(brief.board()),
                                               static_cast<std::size_t>(brief.boss().max_states),
                                               part_of(progress_, 0, 0, 1));
        const auto judgement = brief.judge(brief.board(), part_of(progress_, 0, 0, 1));
        if (!judgement) {
            return std::nullopt;
        }
        // About the same work, whatever the fight's size.
        constexpr std::size_t states_in_all = 60'000'000;
        budget_ = std::clamp<std::size_t>(graph ? states_in_all / graph->slot_count() : 0, batch, 6000);
        std::vector<Attempt> nearest;
        if (!judgement->meets_the_brief()) {
            nearest.push_back({.content = content_, .judgement = *judgement});
        }
        for (int depth = 0; depth < most_tweaks && mended_.size() < std::min(count_, a_few); ++depth) {
            // With something to offer, larger edits are worth only as much work again.
            budget_ = mended_.empty() ? budget_ : std::min(budget_, 2 * spent_);
            for (const auto& from : std::exchange(nearest, {})) {
                if (!go_on_from(from, nearest)) {
                    return std::nullopt;
                }
            }
        }
        return best_of_the_mended();
    }

private:
    static constexpr int most_tweaks = 3;
    static constexpr std::size_t a_few = 3;
    static constexpr std::size_t batch = 32;
    static constexpr std::size_t beam = 4;

    Brief brief_for(const Snapshot& content) const { return {content, content.find(boss_)}; }

    static Attempt tweaked(Attempt attempt, const Brief& brief, const Tweak& tweak) {
        const auto edit = tweak.board ? brief.edit_to(*tweak.board, {})
                                      : assign(attempt.content, tweak.figure.value_or(Assignment()));
        attempt.content = attempt.content.with(edit);
        attempt.edit = attempt.edit.followed_by(edit);
        attempt.words.emplace_back(tweak.words);
        attempt.subjects.insert(tweak.subject);
        if (tweak.cell) {
            attempt.cells.push_back(*tweak.cell);
        }
        return attempt;
    }

    std::optional<Judgement> judge(const Attempt& from, const Brief& brief, const Tweak& tweak,
                                   const Progress& going) const {
        if (tweak.board) {
            return brief.judge(*tweak.board, going, from.judgement.shortfall);
        }
        const auto other = brief_for(tweaked(from, brief, tweak).content);
        return other.judge(other.board(), going, from.judgement.shortfall);
    }

    /// In batches, so that the answer does not depend on the number of cores.
    bool go_on_from(const Attempt& from, std::vector<Attempt>& nearest) {
        const auto brief = brief_for(from.content);
        auto tweaks = TweakList(from.content, brief).take();
        std::erase_if(tweaks, [&from](const Tweak& tweak) { return from.subjects.contains(tweak.subject); });
        for (std::size_t first = 0; first < tweaks.size() && spent_ < budget_ && mended_.size() < 3 * count_;
             first += batch) {
            std::vector<std::optional<Judgement>> judgements(std::min(batch, tweaks.size() - first));
            const auto judge_one = [&](std::size_t job, const Progress& going) {
                judgements[job] = judge(from, brief, tweaks[first + job], going);
            };
            if (!each_in_parallel(judgements.size(), judge_one,
                                  part_of(progress_, spent_, spent_ + batch, budget_ + batch))) {
                return false;
            }
            spent_ += judgements.size();
            for (std::size_t job = 0; const auto& judgement : judgements) {
                if (const auto& tweak = tweaks[first + job++];
                    judgement && judgement->shortfall < from.judgement.shortfall) {
                    auto attempt = tweaked(from, brief, tweak);
                    attempt.judgement = *judgement;
                    keep(std::move(attempt), judgement->meets_the_brief() ? mended_ : nearest);
                }
            }
            nearest.erase(nearest.begin() + std::min<std::ptrdiff_t>(beam, std::ssize(nearest)),
                          nearest.end());
        }
        return true;
    }

    /// By shortfall, and only the best of those that change the same things.
    static void keep(Attempt attempt, std::vector<Attempt>& kept) {
        const auto shortfall = [](const Attempt& own) { return own.judgement.shortfall; };
        if (const auto same = std::ranges::find(kept, attempt.subjects, &Attempt::subjects);
            same != kept.end()) {
            if (shortfall(*same) <= shortfall(attempt)) {
                return;
            }
            kept.erase(same);
        }
        const auto place = std::ranges::upper_bound(kept, shortfall(attempt), {}, shortfall);
        kept.insert(place, std::move(attempt));
    }

    std::optional<std::vector<Suggestion>> best_of_the_mended() {
        std::vector<Suggestion> suggestions;
        for (auto& attempt : mended_) {
            const auto is_part_of_it = [&attempt](const Attempt& other) {
                return other.subjects != attempt.subjects &&
                       std::ranges::includes(attempt.subjects, other.subjects);
            };
            if (std::ranges::any_of(mended_, is_part_of_it)) {
                continue;
            }
            const auto brief = brief_for(attempt.content);
            const auto with_slips = brief.chance_with_slips(brief.board(), part_of(progress_, 1, 1, 1));
            if (!with_slips) {
                return std::nullopt;
            }
            attempt.edit.label = {phrase("Mend the boss: %1"), {listed(attempt.words)}};
            suggestions.push_back({std::move(attempt.edit), listed(attempt.words), attempt.words.size(),
                                   std::move(attempt.cells), std::move(attempt.judgement), *with_slips});
        }
        std::ranges::stable_sort(
            suggestions, {}, [](const Suggestion& own) { return std::pair(own.changes, -own.with_slips); });
        suggestions.resize(std::min(suggestions.size(), count_));
        return suggestions;
    }

    const Snapshot& content_;
    RecordKey boss_;
    std::size_t count_;
    const Progress& progress_;
    std::size_t budget_ = 0;
    std::size_t spent_ = 0;
    std::vector<Attempt> mended_;
};

} // namespace

std::optional<std::vector<Suggestion>> suggest(const Snapshot& content, const RecordPtr& boss,
                                               std::size_t count, const Progress& progress) {
    return MendSearch(content, boss->key(), count, progress).run();
}

} // namespace creel
