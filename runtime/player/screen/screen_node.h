#pragma once

#include "runtime/session/screen.h"

#include <QFont>
#include <QQuickItem>
#include <QRectF>

namespace creel {

/// An element that is on screen: what it was last drawn as, and its item.
struct ScreenNode {
    Element::Kind kind = Element::Kind::none;
    std::string id;
    QString words;
    QString family;
    Layout layout;
    Look look;
    std::pair<Vec2, Vec2> ends;
    bool is_current = false;
    std::vector<std::unique_ptr<ScreenNode>> children;

    QQuickItem* item = nullptr;
    /// What the children's items lie in.
    QQuickItem* inside = nullptr;

    /// Within the parent, as last laid out.
    QRectF place;
    /// Of a list: how high all of its children are, and which one was last brought into view.
    float content_height = 0;
    const ScreenNode* revealed = nullptr;
    /// Of a text: its size by the width that it was given.
    mutable std::vector<std::pair<float, QSizeF>> measured;
};

} // namespace creel
