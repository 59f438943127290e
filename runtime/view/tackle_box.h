#pragma once

#include "runtime/view/game.h"

namespace creel {

/// The screen where bait, gear and pace are picked: a row for each, whose choices go round.
class TackleBox : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The player's window owns the tackle box.")
    Q_PROPERTY(bool open READ is_open WRITE set_open NOTIFY changed)
    /// Whether there is anything to pick.
    Q_PROPERTY(bool offered READ is_offered NOTIFY changed)
    Q_PROPERTY(QVariantList rows READ rows NOTIFY changed)
    Q_PROPERTY(int current MEMBER current_ NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)

public:
    explicit TackleBox(Game& game);

    bool is_open() const { return open_; }
    void set_open(bool open);
    bool is_offered() const;
    QVariantList rows() const;
    /// The bait and the gear that are picked, in one line.
    QString summary() const;
    /// Whether the key is one of the screen's.
    bool handle_key(int key);

    /// Takes the row's next choice, or with −1 its previous one.
    Q_INVOKABLE void turn(int row, int direction);

Q_SIGNALS:
    void changed();

private:
    struct Option {
        QString name;
        QString detail;
        bool is_picked = false;
        std::function<void()> pick;
    };
    struct Row {
        QString label;
        std::vector<Option> options;

        std::size_t picked() const;
    };

    std::vector<Row> choices() const;
    Row bait_row() const;
    Row gear_row(const QString& label, std::span<const RecordPtr> pieces) const;
    Row pace_row() const;

    Game& game_;
    bool open_ = false;
    int current_ = 0;
};

} // namespace creel
