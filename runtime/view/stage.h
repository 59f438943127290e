#pragma once

#include "runtime/view/camera.h"
#include "runtime/view/game.h"
#include "runtime/view/particles.h"
#include "runtime/view/schools.h"

namespace creel {

/// Turns the game's state into what the 3D scene draws, between ticks too.
class Stage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The player's window owns the stage.")
    Q_PROPERTY(QVariantList solids READ solids NOTIFY solidsChanged)
    Q_PROPERTY(QVariantList veils READ veils CONSTANT)
    Q_PROPERTY(QVector3D cameraPosition READ camera_position NOTIFY moved)
    Q_PROPERTY(float fieldOfView READ field_of_view CONSTANT)

public:
    explicit Stage(Game& game);

    /// Opaque batches, and see-through ones from back to front.
    QVariantList solids();
    QVariantList veils();
    QVector3D camera_position() const { return camera_.position(); }
    static float field_of_view() { return Camera::field_of_view; }
    const Camera& camera() const { return camera_; }
    void set_viewport(QSizeF pixels);

    /// The x in feet under a point of the window.
    Q_INVOKABLE double feetAt(double pixel_x) const;

Q_SIGNALS:
    void solidsChanged();
    void moved();

private:
    /// The water on screen: the spot's, or a shallow pool for a close-up.
    const Column& column() const;
    /// The fish whose band is picked out, or null.
    const Fish* picked_fish() const;
    bool shows_cast() const;
    QVector3D hook_position() const;
    Camera::Shot shot() const;

    void follow_game();
    void react(const Event& event);
    void draw(float seconds);
    void draw_scenery();
    void draw_swimmers();
    void draw_band(const Fish& fish);
    void draw_portrait(const Fish& fish);
    void draw_tackle();
    void draw_line(const QVector3D& from, const QVector3D& to, float pixels, const Paint& colour);
    void draw_swimmer(const Fish& fish, const Swimmer& swimmer, float tick, float faintness);
    void draw_fish(const Fish& fish, Placement placement, float faintness);

    struct SceneryKey {
        std::vector<Layer> layers;
        std::int64_t bottom = 0;
        Decimal width;
        bool night = false;
        int first_section = 0;
        int last_section = -1;
        bool operator==(const SceneryKey&) const = default;
    };

    Game& game_;
    Camera camera_;
    Column pool_;
    Schools schools_;
    Particles particles_;
    Batch scenery_;
    Batch boat_;
    Batch hook_;
    Batch lines_;
    Batch sunlight_;
    Batch glows_;
    Batch bubbles_;
    SceneryKey scenery_key_;
    /// Seconds of showing, for what moves outside the core.
    float time_ = 0;
    /// The spot and the screen that the camera was last aimed for.
    std::pair<std::string, Game::Screen> scene_;
};

} // namespace creel
