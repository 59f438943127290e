#pragma once

#include "runtime/view/art/board_art.h"
#include "runtime/view/batch.h"
#include "runtime/view/fight/board_camera.h"
#include "runtime/view/game.h"

namespace creel {

/// Turns a cast at a map into what the 3D scene draws: the tiles, the fish, its intent, and the blocks.
class Diorama : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The player's window owns the diorama.")
    Q_PROPERTY(QVariantList solids READ solids CONSTANT)
    Q_PROPERTY(QVariantList veils READ veils CONSTANT)
    Q_PROPERTY(QVector3D cameraPosition READ camera_position NOTIFY moved)
    Q_PROPERTY(float pitch READ pitch CONSTANT)
    Q_PROPERTY(float fieldOfView READ field_of_view CONSTANT)
    /// The part of the window that no panel covers.
    Q_PROPERTY(QRectF clear MEMBER clear_ NOTIFY clearChanged)

public:
    explicit Diorama(Game& game);

    QVariantList solids();
    QVariantList veils();
    QVector3D camera_position() const { return camera_.position(); }
    static float pitch() { return BoardCamera::pitch; }
    static float field_of_view() { return BoardCamera::field_of_view; }
    QPointF to_screen(Cell cell) const { return camera_.to_screen(place_of(cell)); }
    void set_viewport(QSizeF pixels);

Q_SIGNALS:
    void moved();
    void clearChanged();

private:
    struct Ripple {
        QVector3D middle;
        Colour colour;
        /// From 0 to 1.
        float age = 0;
    };
    struct Built {
        std::shared_ptr<const Board> board;
        QRect cells;
        const Mood* mood = nullptr;
    };

    const Board& board() const { return *game_.run()->plan().board; }
    /// Null while no fish is on the map.
    const Fight* fight() const;
    Acted beat() const;
    QRectF ground_in_view() const;

    void react(const Event& event);
    void draw(float seconds);
    void build_scenery();
    void draw_fish(const Fish& fish, float seconds);
    void draw_intent(const Fight& fight, const Bout& bout);
    void draw_line_to(const QVector3D& end, float strain);
    void draw_ripples(float seconds);

    Game& game_;
    BoardCamera camera_;
    QSizeF viewport_;
    QRectF clear_;
    Built built_;
    std::optional<FishLook> look_;
    Batch tiles_;
    Batch marks_;
    Batch angler_;
    Batch fish_;
    Batch arrows_;
    Batch stakes_;
    Batch bobber_;
    Batch cord_;
    Batch ripple_;
    Batch halo_;
    std::vector<Ripple> ripples_;
    /// The fish glides after the cell that the rules have it on.
    QVector3D fish_place_;
    float heading_ = 0;
    float time_ = 0;
    /// Whether the next frame jumps to where things are, instead of gliding.
    bool cuts_ = true;
};

} // namespace creel
