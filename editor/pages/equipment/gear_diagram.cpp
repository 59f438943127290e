#include "editor/pages/equipment/gear_diagram.h"

#include "content/model/kinds/gear.h"
#include "runtime/analysis/odds/total_cost.h"
#include "runtime/language/text.h"
#include "runtime/words/effect_words.h"

#include <QCoreApplication>

#include <set>

namespace creel {
namespace {

struct GearWords {
    Q_DECLARE_TR_FUNCTIONS(GearDiagram)
};

struct Columns {
    Columns(const Snapshot& content, const QFontMetrics& metrics)
        : left(4.5 * metrics.height()), width(16 * metrics.height()) {
        std::set<int> used;
        for (const auto& piece : content.records(Gear::kind())) {
            used.insert(piece->as<Gear>().tier);
        }
        tiers.assign(used.begin(), used.end());
    }

    double left_of(int tier) const {
        return left + (width * static_cast<double>(std::ranges::find(tiers, tier) - tiers.begin()));
    }

    double left;
    double width;
    std::vector<int> tiers;
};

Diagram::Node node_of(const Snapshot& content, const Record& record, const QRectF& box) {
    const auto& gear = record.as<Gear>();
    const auto total = total_cost(content, {record.id()});
    QStringList lines{gear.cost == Cost{} ? GearWords::tr("No cost")
                                          : translated(cost_words(content, gear.cost))};
    if (total != gear.cost) {
        lines << GearWords::tr("In all: %1").arg(translated(cost_words(content, total)));
    }
    const auto facts = lines.join('\n');
    auto tooltip =
        QStringList{to_qt(gear.name), facts} + to_qt(effect_words(translation(), content, gear.effects));
    if (gear.mastery > 0) {
        tooltip << translated(phrase("Mastered by %1 perfect (catch|catches)"), gear.mastery);
    }
    return {.key = record.key(),
            .box = box,
            .title =
                to_qt(gear.name) + (gear.mastery > 0 ? QStringLiteral(" ★%1").arg(gear.mastery) : QString()),
            .facts = facts,
            .tooltip = tooltip.join('\n')};
}

/// Each line of descent stays together, with a parent before its children.
std::vector<RecordPtr> in_family_order(const Snapshot& content, std::span<const RecordPtr> pieces) {
    std::map<std::vector<std::string_view>, RecordPtr> by_ancestry;
    for (const auto& piece : pieces) {
        std::vector<std::string_view> ancestry;
        for (const auto& ancestor : lineage(content, piece)) {
            ancestry.emplace_back(ancestor->id());
        }
        by_ancestry.emplace(std::vector(ancestry.rbegin(), ancestry.rend()), piece);
    }
    std::vector<RecordPtr> ordered;
    ordered.reserve(pieces.size());
    for (const auto& [ancestry, piece] : by_ancestry) {
        ordered.push_back(piece);
    }
    return ordered;
}

} // namespace

Diagram gear_diagram(const Snapshot& content, const QFontMetrics& metrics) {
    constexpr double gap = 12;
    constexpr double gutter = 26;
    const Columns columns(content, metrics);
    const QSizeF size(columns.width - gutter, (2.8 * metrics.height()) + 6);
    const auto right =
        columns.left + (columns.width * static_cast<double>(columns.tiers.size())) - (gutter / 2);
    Diagram diagram;
    double top = 1.6 * metrics.height();
    for (const auto tier : columns.tiers) {
        diagram.labels.push_back(
            {{columns.left_of(tier), 0, size.width(), top}, GearWords::tr("Tier %1").arg(tier)});
    }
    std::map<GearSlot, std::vector<RecordPtr>> by_slot;
    for (const auto& piece : content.records(Gear::kind())) {
        by_slot[piece->as<Gear>().slot].push_back(piece);
    }
    std::map<std::string, std::size_t> positions;
    for (bool is_shaded = true; const auto& [slot, pieces] : by_slot) {
        std::map<int, int> stacked;
        int deepest = 0;
        for (const auto& piece : in_family_order(content, pieces)) {
            const auto tier = piece->as<Gear>().tier;
            const QPointF corner(columns.left_of(tier),
                                 top + (gap / 2) + (stacked[tier] * (size.height() + gap)));
            deepest = std::max(deepest, ++stacked[tier]);
            positions[piece->id()] = diagram.nodes.size();
            diagram.nodes.push_back(node_of(content, *piece, {corner, size}));
        }
        const auto height = deepest * (size.height() + gap);
        diagram.labels.push_back(
            {{0, top, columns.left - gap, size.height() + gap}, translated(slot_label(content, slot))});
        if (std::exchange(is_shaded, !is_shaded)) {
            diagram.bands.emplace_back(0, top, right, height);
        }
        top += height;
    }
    for (const auto& piece : content.records(Gear::kind())) {
        if (const auto parent = positions.find(piece->as<Gear>().parent); parent != positions.end()) {
            diagram.links.push_back({parent->second, positions.at(piece->id())});
        }
    }
    diagram.bounds = {0, 0, right, top + gap};
    return diagram;
}

int tier_at(const Snapshot& content, const QFontMetrics& metrics, QPointF point) {
    const Columns columns(content, metrics);
    const auto column = std::clamp<std::ptrdiff_t>(qFloor((point.x() - columns.left) / columns.width), 0,
                                                   std::ssize(columns.tiers) - 1);
    return columns.tiers.at(static_cast<std::size_t>(column));
}

} // namespace creel
