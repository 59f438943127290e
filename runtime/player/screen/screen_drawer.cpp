#include "runtime/player/screen/screen_drawer.h"

#include "runtime/language/text.h"
#include "runtime/player/screen/flex_layout.h"
#include "runtime/player/screen/picture_item.h"
#include "runtime/player/screen/text_size.h"

#include <QFontDatabase>
#include <QLineF>

#include <algorithm>
#include <cmath>

namespace creel {
namespace {

using ElementKind = Element::Kind;

const char* qml_type_of(ElementKind kind) {
    switch (kind) {
    case ElementKind::modal:
        return "ModalBox";
    case ElementKind::list:
        return "ScrollingList";
    case ElementKind::text:
        return "PlainText";
    case ElementKind::meter:
        return "MeterBox";
    case ElementKind::button:
    case ElementKind::tab:
        return "ButtonBox";
    case ElementKind::pad:
        return "PadBox";
    case ElementKind::field:
        return "FieldBox";
    case ElementKind::scene:
        return "SceneBox";
    default:
        // Not translated: the name of a QML type.
        return "Box";
    }
}

QColor qt_colour(Rgba colour) {
    return QColor::fromRgba(colour.rgb | (QRgb{colour.opacity} << 24U));
}

/// An item takes only what it has a property for.
void offer(QQuickItem& item, const char* property, const QVariant& value) {
    if (item.metaObject()->indexOfProperty(property) >= 0) {
        item.setProperty(property, value);
    }
}

void apply_look(const ScreenNode& node) {
    const auto& look = node.look;
    auto& item = *node.item;
    item.setOpacity(look.opacity);
    item.setRotation(look.rotation);
    offer(item, "fill", qt_colour(node.kind == ElementKind::line ? look.ink : look.fill));
    offer(item, "edge", qt_colour(look.border));
    offer(item, "edgeWidth", look.border.opacity > 0 ? look.border_width : 0);
    offer(item, "radius", look.radius);
    offer(item, "ink", qt_colour(look.ink));
    offer(item, "styleColor", qt_colour(look.outline));
    offer(item, "lines", look.most_lines);
    offer(item, "horizontalAlignment",
          look.text_align == Align::centre ? Qt::AlignHCenter
          : look.text_align == Align::end  ? Qt::AlignRight
                                           : Qt::AlignLeft);
}

/// Not at once, since the item may be the one whose click brought the new screen.
void discard(const ScreenNode& node) {
    node.item->setVisible(false);
    node.item->setParentItem(nullptr);
    node.item->deleteLater();
}

void stretch_line(const ScreenNode& line) {
    const auto at = [&line](Vec2 share) {
        return line.place.topLeft() + QPointF(share.x * line.place.width(), share.y * line.place.height());
    };
    const QLineF span(at(line.ends.first), at(line.ends.second));
    line.item->setSize({span.length(), line.look.border_width});
    line.item->setPosition(span.center() - QPointF(span.length(), line.look.border_width) / 2);
    line.item->setRotation(-span.angle());
    line.item->setAntialiasing(true);
}

void scroll_list(ScreenNode& list) {
    list.item->setProperty("contentHeight", list.content_height);
    const auto current =
        std::ranges::find_if(list.children, [](const auto& child) { return child->is_current; });
    if (current != list.children.end() && std::exchange(list.revealed, current->get()) != current->get()) {
        // The first row may be a heading over the second.
        const auto top = current - list.children.begin() < 2 ? 0 : (*current)->place.top();
        QMetaObject::invokeMethod(list.item, "reveal", Q_ARG(double, top),
                                  Q_ARG(double, (*current)->place.bottom()));
    }
}

} // namespace

void ScreenDrawer::draw(const Screen& screen, QSizeF window) {
    if (std::exchange(drawn_number_, screen.number) == screen.number) {
        return;
    }
    if (std::exchange(font_id_, screen.fonts.id()) != screen.fonts.id()) {
        take_fonts(screen.fonts);
    }
    if (!root_) {
        root_ = make(screen.root.kind, this);
        root_->item->setTransformOrigin(TopLeft);
    }
    update(*root_, screen.root);
    root_->item->setScale(screen.zoom);
    lay_out(*root_, {{}, window / screen.zoom});
    move_items(*root_);
    if (std::exchange(reported_room_, room_) != room_) {
        Q_EMIT commanded({.type = Command::Type::room,
                          .area = {Vec2(room_.x(), room_.y()), Vec2(room_.width(), room_.height())}});
    }
}

void ScreenDrawer::take_fonts(const Fonts& fonts) {
    for (const auto added : std::exchange(added_fonts_, {})) {
        QFontDatabase::removeApplicationFont(added);
    }
    for (const auto bytes : {fonts.regular, fonts.bold}) {
        if (!bytes.empty()) {
            added_fonts_.push_back(
                QFontDatabase::addApplicationFontFromData(QByteArrayView(bytes).toByteArray()));
        }
    }
    family_ = QFontDatabase::applicationFontFamilies(added_fonts_.value(0, -1)).value(0);
}

void ScreenDrawer::edit(const QString& id, const QString& text) {
    Q_EMIT commanded({Command::Type::edit, id.toStdString(), text.toStdString()});
}

void ScreenDrawer::point(QPointF in_window) {
    Q_EMIT commanded({.type = Command::Type::point, .area = {Vec2(in_window.x(), in_window.y())}});
}

std::unique_ptr<ScreenNode> ScreenDrawer::make(ElementKind kind, QQuickItem* parent) {
    auto node = std::make_unique<ScreenNode>();
    node->kind = kind;
    if (kind == ElementKind::picture) {
        node->item = new PictureItem;
    } else {
        auto& component = components_[kind];
        if (!component) {
            component = std::make_unique<QQmlComponent>(
                qmlEngine(this), QUrl(QStringLiteral("qrc:/Creel/Player/qml/%1.qml").arg(qml_type_of(kind))));
        }
        node->item = qobject_cast<QQuickItem*>(component->create());
        offer(*node->item, "drawer", QVariant::fromValue(this));
        offer(*node->item, "isTab", kind == ElementKind::tab);
    }
    node->item->setParent(parent);
    node->item->setParentItem(parent);
    node->inside =
        kind == ElementKind::list ? node->item->property("inside").value<QQuickItem*>() : node->item;
    apply_look(*node);
    return node;
}

void ScreenDrawer::match_children(ScreenNode& node, const Element& element) {
    auto earlier = std::exchange(node.children, {});
    auto first_left = earlier.begin();
    for (const auto& child : element.children) {
        first_left = std::find_if(first_left, earlier.end(), [](const auto& old) { return old != nullptr; });
        const auto same = std::find_if(first_left, earlier.end(), [&child](const auto& old) {
            return old && old->kind == child.kind && old->id == child.identifier;
        });
        auto& kept = *node.children.emplace_back(same != earlier.end() ? std::move(*same)
                                                                       : make(child.kind, node.inside));
        kept.item->setZ(static_cast<double>(node.children.size()));
        update(kept, child);
    }
    for (const auto& old : earlier) {
        if (old) {
            node.revealed = node.revealed == old.get() ? nullptr : node.revealed;
            discard(*old);
        }
    }
}

void ScreenDrawer::update(ScreenNode& node, const Element& element) {
    auto& item = *node.item;
    if (node.id != element.identifier) {
        node.id = element.identifier;
        item.setObjectName(to_qt(node.id));
    }
    const auto words = node.kind == ElementKind::text && element.look.most_lines == 1
                           ? to_qt(element.words).simplified()
                           : to_qt(element.words);
    if (std::exchange(node.words, words) != words) {
        node.measured.clear();
        offer(item, "words", words);
    }
    if (std::exchange(node.family, family_) != family_) {
        node.measured.clear();
    }
    if (std::exchange(node.look, element.look) != element.look) {
        node.measured.clear();
        apply_look(node);
    }
    if (std::exchange(node.is_current, element.is_current) != element.is_current) {
        offer(item, "current", element.is_current);
    }
    node.layout = element.layout;
    node.ends = element.ends;
    if (node.kind == ElementKind::meter) {
        item.setProperty("share", element.share);
    } else if (node.kind == ElementKind::picture) {
        static_cast<PictureItem&>(item).set_image(element.image);
    }
    match_children(node, element);
}

void ScreenDrawer::move_items(ScreenNode& node) {
    auto& item = *node.item;
    if (node.kind == ElementKind::line) {
        stretch_line(node);
        return;
    }
    item.setPosition(node.place.topLeft());
    item.setSize(node.place.size());
    if (node.kind == ElementKind::text || node.kind == ElementKind::field) {
        item.setProperty("font", fitted_font(node, static_cast<float>(node.place.width())));
    } else if (node.kind == ElementKind::scene) {
        room_ = item.mapRectToScene(item.boundingRect());
    } else if (node.kind == ElementKind::list) {
        scroll_list(node);
    }
    for (const auto& child : node.children) {
        move_items(*child);
    }
}

} // namespace creel
