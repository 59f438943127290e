#pragma once

#include "runtime/player/screen/screen_node.h"
#include "runtime/session/command.h"

#include <QQmlComponent>
#include <QQmlEngine>

#include <map>

namespace creel {

/// Draws a screen with one QML item for each element. It knows the kinds of element, and nothing of what they
/// say.
class ScreenDrawer : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT

public:
    /// The items of the last screen are kept wherever their elements are.
    void draw(const Screen& screen, QSizeF window);

    // For the items.
    Q_INVOKABLE void press(const QString& id) { Q_EMIT commanded(Command::press(id.toStdString())); }
    Q_INVOKABLE void release(const QString& id) {
        Q_EMIT commanded({Command::Type::release, id.toStdString()});
    }
    Q_INVOKABLE void touch(const QString& id) { Q_EMIT commanded({Command::Type::touch, id.toStdString()}); }
    Q_INVOKABLE void hover(const QString& id, bool is_over) {
        Q_EMIT commanded({is_over ? Command::Type::hover : Command::Type::unhover, id.toStdString()});
    }
    Q_INVOKABLE void edit(const QString& id, const QString& text);
    Q_INVOKABLE void point(QPointF in_window);

Q_SIGNALS:
    void commanded(const creel::Command& command);
    /// Once before the next frame, after `polish`.
    void polishing();

protected:
    void updatePolish() override { Q_EMIT polishing(); }

private:
    std::unique_ptr<ScreenNode> make(Element::Kind kind, QQuickItem* parent);
    void take_fonts(const Fonts& fonts);
    void match_children(ScreenNode& node, const Element& element);
    void update(ScreenNode& node, const Element& element);
    void move_items(ScreenNode& node);

    std::map<Element::Kind, std::unique_ptr<QQmlComponent>> components_;
    std::unique_ptr<ScreenNode> root_;
    std::uint64_t drawn_number_ = 0;
    /// Where the screen last left room for the scene, and where the session believes that to be.
    std::optional<std::size_t> font_id_;
    QList<int> added_fonts_;
    QString family_;
    QRectF room_;
    QRectF reported_room_;
};

} // namespace creel
