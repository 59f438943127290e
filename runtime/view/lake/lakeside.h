#pragma once

#include "runtime/view/batch.h"
#include "runtime/view/camera.h"
#include "runtime/view/game.h"
#include "runtime/view/particles.h"

namespace creel {

/// Turns a cast on the open lake into what the 3D scene draws: the boat, the float, the duel and the trophy.
class Lakeside : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The player's window owns the lakeside.")
    Q_PROPERTY(QVariantList solids READ solids CONSTANT)
    Q_PROPERTY(QVariantList veils READ veils CONSTANT)
    Q_PROPERTY(QVector3D cameraPosition READ camera_position NOTIFY moved)

public:
    explicit Lakeside(Game& game);

    QVariantList solids();
    QVariantList veils();
    QVector3D camera_position() const { return camera_.position(); }
    void set_viewport(QSizeF pixels);
    /// Where a side of the duel is in the window.
    QPointF to_screen(Side side) const;

Q_SIGNALS:
    void moved();

private:
    /// The one that is fought or was landed, or else the subject. It may be null.
    const Fish* fish_in_view() const;
    bool is_trophy() const;
    void react(const Event& event);
    void draw(float seconds);
    /// Returns where its mouth is.
    QVector3D draw_fish(const Fish& fish, float seconds);
    void draw_line_to(const QVector3D& end);

    Game& game_;
    Camera camera_;
    Particles particles_;
    Batch scenery_;
    Batch boat_;
    Batch bobber_;
    Batch line_;
    Batch fish_;
    Batch glow_;
    Batch bubbles_;
    std::optional<bool> built_for_night_;
    std::optional<FishLook> look_;
    QVector3D fish_place_;
    float time_ = 0;
    /// Each fades from 1 to 0.
    float lunge_ = 0;
    float fish_flash_ = 0;
    float boat_flash_ = 0;
};

} // namespace creel
