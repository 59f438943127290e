#pragma once

#include "editor/document/document.h"

#include <QRectF>

namespace creel {

/// Records as boxes with lines between them, laid out and ready to draw.
struct Diagram {
    struct Node {
        /// Without a kind, it cannot be picked.
        RecordKey key;
        QRectF box;
        QString title;
        QString facts;
        QString tooltip;
        std::string_view icon;
        /// Of its worst finding.
        std::optional<Severity> severity;
        /// No play reaches it.
        bool is_lost = false;
    };

    struct Link {
        /// Positions in the nodes.
        std::size_t from = 0;
        std::size_t to = 0;
        /// A road has none.
        bool has_arrow = true;
    };

    struct Label {
        QRectF box;
        QString text;
    };

    std::vector<Node> nodes;
    std::vector<Link> links;
    std::vector<Label> labels;
    /// Shaded, to set rows apart.
    std::vector<QRectF> bands;
    /// Of a grid from the origin, if there is one.
    QSizeF cell;
    QRectF bounds;

    /// Null if there is none.
    const Node* node_at(QPointF point) const;
    const Node* node_of(const RecordKey& key) const;
    /// Marks each node with its findings, and adds their words to its tooltip.
    void mark(const Document& document);
};

/// The `unreachable` finding that is about the record, or strands it. Null if there is none.
const Finding* why_lost(const Document& document, const RecordKey& key);

bool loses_a_goal(const Finding& finding);

} // namespace creel
