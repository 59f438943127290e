#include "editor/pages/diagram/diagram.h"

#include "content/model/findings/finding_codes.h"
#include "runtime/language/text.h"

namespace creel {

bool loses_a_goal(const Finding& finding) {
    return finding.code == codes::unreachable || finding.code == codes::career_unproved;
}

const Diagram::Node* Diagram::node_at(QPointF point) const {
    const auto found = std::find_if(nodes.rbegin(), nodes.rend(), [point](const Node& node) {
        return node.key.kind != nullptr && node.box.contains(point);
    });
    return found == nodes.rend() ? nullptr : &*found;
}

const Diagram::Node* Diagram::node_of(const RecordKey& key) const {
    const auto found = std::ranges::find(nodes, key, &Node::key);
    return found == nodes.end() || key.kind == nullptr ? nullptr : &*found;
}

void Diagram::mark(const Document& document) {
    std::map<RecordKey, const Finding*> lost;
    for (const auto& finding : document.findings()) {
        if (loses_a_goal(finding)) {
            lost[finding.record] = &finding;
            for (const auto& key : finding.stranded) {
                lost.emplace(key, &finding);
            }
        }
    }
    for (auto& node : nodes) {
        const auto findings =
            node.key.kind != nullptr ? document.findings_of(node.key) : std::span<const Finding* const>();
        const auto cause = node.key.kind != nullptr ? lost.find(node.key) : lost.end();
        node.is_lost = cause != lost.end();
        node.severity = findings.empty() ? std::nullopt : std::optional(findings.front()->severity);
        if (const auto* worst = !findings.empty() ? findings.front()
                                : node.is_lost    ? cause->second
                                                  : nullptr) {
            node.tooltip += "\n\n" + translated(worst->message);
        }
    }
}

const Finding* why_lost(const Document& document, const RecordKey& key) {
    const Finding* found = nullptr;
    for (const auto& finding : document.findings()) {
        if (loses_a_goal(finding) &&
            (finding.record == key || (found == nullptr && std::ranges::count(finding.stranded, key) > 0))) {
            found = &finding;
        }
    }
    return found;
}

} // namespace creel
