#include "content/model/kinds/boss.h"
#include "content/model/kinds/spot.h"
#include "editor/pages/world/world_diagrams.h"
#include "runtime/analysis/reach/components.h"
#include "runtime/core/career/road_map.h"
#include "runtime/core/career/status.h"
#include "runtime/language/text.h"
#include "runtime/words/career_words.h"

#include <QCoreApplication>

namespace creel {
namespace {

struct QuestWords {
    Q_DECLARE_TR_FUNCTIONS(QuestDiagram)
};

/// Among the nodes.
using Position = std::size_t;

class Chains {
public:
    explicit Chains(const Snapshot& content) : content_(content) {
        for (const auto& quest : content.records(Quest::kind())) {
            add_quest(*quest);
        }
        for (const auto& [tier, bosses] : bosses_by_tier(content)) {
            for (const auto& boss : bosses) {
                add_boss(*boss, tier);
            }
        }
    }

    Diagram laid_out(const QFontMetrics& metrics) && {
        constexpr double gap = 24;
        const QSizeF size(11.5 * metrics.height(), (2.8 * metrics.height()) + 6);
        Edges sources(diagram_.nodes.size());
        for (const auto& link : diagram_.links) {
            sources[link.to].push_back(link.from);
        }
        const auto pull = [&](std::size_t node) {
            double sum = 0;
            for (const auto source : sources[node]) {
                sum += diagram_.nodes[source].box.x() / static_cast<double>(sources[node].size());
            }
            return sum;
        };
        for (double top = 0; auto& row : rows(sources)) {
            std::ranges::stable_sort(row, {}, pull);
            for (double left = 0; const auto node : row) {
                left = std::max(left, pull(node));
                diagram_.nodes[node].box = {{left, top}, size};
                diagram_.bounds |= diagram_.nodes[node].box.adjusted(-gap, -gap / 2, gap / 2, gap / 2);
                left += size.width() + (gap / 2);
            }
            top += size.height() + gap;
        }
        return std::move(diagram_);
    }

private:
    /// Each node below all of its sources. A circle is cut at its first node.
    static Edges rows(const Edges& sources) {
        const auto users = reversed(sources);
        std::vector<std::ptrdiff_t> waiting;
        std::ranges::transform(sources, std::back_inserter(waiting),
                               [](const auto& own) { return std::ssize(own); });
        std::vector<std::size_t> row;
        for (std::size_t node = 0; node < waiting.size(); ++node) {
            if (waiting[node] == 0) {
                row.push_back(node);
            }
        }
        Edges rows;
        for (std::size_t placed = 0; placed < waiting.size(); placed += rows.back().size()) {
            if (row.empty()) {
                const auto stuck =
                    std::ranges::find_if(waiting, [](std::ptrdiff_t count) { return count > 0; });
                *stuck = 0;
                row.push_back(static_cast<std::size_t>(stuck - waiting.begin()));
            }
            for (const auto node : rows.emplace_back(std::exchange(row, {}))) {
                std::ranges::copy_if(users[node], std::back_inserter(row),
                                     [&waiting](std::size_t user) { return --waiting[user] == 0; });
            }
        }
        return rows;
    }

    Position node(const std::string& name) {
        const auto [known, is_new] = positions_.emplace(name, diagram_.nodes.size());
        if (is_new) {
            diagram_.nodes.emplace_back();
        }
        return known->second;
    }

    Position node(const Record& record, const QString& facts = {}) {
        const auto position = node(record.key().text());
        if (const auto name = to_qt(record.name());
            !facts.isEmpty() || diagram_.nodes[position].title.isEmpty()) {
            diagram_.nodes[position] = {.key = record.key(),
                                        .title = name,
                                        .facts = facts,
                                        .tooltip = name + '\n' + facts,
                                        .icon = record.kind().icon};
        }
        return position;
    }

    Position tier_node(int tier) {
        const auto position = node(std::to_string(tier));
        diagram_.nodes[position] = {.title = QuestWords::tr("Tier %1").arg(tier),
                                    .facts =
                                        QuestWords::tr("Once every boss of\ntier %1 is caught").arg(tier - 1),
                                    .icon = "graph-up-arrow"};
        return position;
    }

    /// False if they name no quest, boss or tier.
    bool wait_for(std::size_t waiter, const Requirements& requirements) {
        const auto before = diagram_.links.size();
        for (const auto& [kind, ids] : {std::pair(&Quest::kind(), &requirements.quests),
                                        std::pair(&Boss::kind(), &requirements.bosses)}) {
            for (const auto& id : *ids) {
                if (const auto record = content_.find(*kind, id)) {
                    diagram_.links.push_back({node(*record), waiter});
                }
            }
        }
        if (requirements.tier > 1) {
            diagram_.links.push_back({tier_node(requirements.tier), waiter});
        }
        return diagram_.links.size() > before;
    }

    /// For the last gate on the shortest way there.
    void wait_for_place(std::size_t waiter, const Record& place) {
        auto way = road_map_.route(start_place(content_)->id(), place.id(),
                                   [](const Record& /*place*/) { return true; });
        while (!way.empty() && !wait_for(waiter, way.back()->as<Place>().requirements)) {
            way.pop_back();
        }
    }

    void add_quest(const Record& record) {
        const auto& quest = record.as<Quest>();
        const auto place = place_with(content_, &Place::quests, record.id());
        const auto where =
            place ? QuestWords::tr("At %1").arg(to_qt(place->name())) : QuestWords::tr("At no place");
        const auto position = node(record, to_qt(goal_words(translation(), content_, quest.goal)) + '\n' +
                                               where + (quest.repeatable ? " ↻" : ""));
        if (!wait_for(position, quest.requirements) && place) {
            wait_for_place(position, *place);
        }
        for (const auto& [bait, count] : quest.reward.baits) {
            givers_.emplace(bait, position);
        }
    }

    void add_boss(const Record& record, int tier) {
        const auto& boss = record.as<Boss>();
        const auto position = node(
            record, QuestWords::tr("Takes %1").arg(shown_name(content_, Bait::kind(), boss.bait)) + '\n' +
                        QuestWords::tr("At %1").arg(shown_name(content_, Spot::kind(), boss.spot)));
        const auto [first, past] = givers_.equal_range(boss.bait);
        for (auto giver = first; giver != past; ++giver) {
            diagram_.links.push_back({giver->second, position});
        }
        if (const auto place = first == past ? place_with(content_, &Place::spots, boss.spot) : nullptr) {
            wait_for_place(position, *place);
        }
        if (tier < top_tier_) {
            diagram_.links.push_back({position, tier_node(tier + 1)});
        }
    }

    const Snapshot& content_;
    RoadMap road_map_{content_};
    int top_tier_ = top_tier(content_);
    Diagram diagram_;
    std::map<std::string, std::size_t> positions_;
    /// The quests that give each bait.
    std::multimap<std::string, std::size_t> givers_;
};

} // namespace

Diagram quest_diagram(const Snapshot& content, const QFontMetrics& metrics) {
    return Chains(content).laid_out(metrics);
}

} // namespace creel
