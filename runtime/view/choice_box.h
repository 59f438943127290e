#pragma once

#include "runtime/view/game.h"

#include <QVariantList>

#include <functional>
#include <vector>

namespace creel {

/// A screen between casts: rows whose choices go round, some with a button that acts on the choice.
class ChoiceBox : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The player's window owns its boxes.")
    Q_PROPERTY(bool open READ is_open WRITE set_open NOTIFY changed)
    /// Whether there is anything to pick.
    Q_PROPERTY(bool offered READ is_offered NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QVariantList rows READ rows NOTIFY changed)
    Q_PROPERTY(int current MEMBER current_ NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(QVariantList story READ story NOTIFY changed)

public:
    bool is_open() const { return open_; }
    virtual void set_open(bool open);
    bool is_offered() const;
    virtual QString title() const = 0;
    QVariantList rows() const;
    /// What is picked, in one line.
    virtual QString summary() const = 0;
    /// The rolls of the last thing that was done here.
    virtual QVariantList story() const { return {}; }

    /// Whether the key is one of the screen's.
    bool handle_key(int key);
    /// Takes the row's next choice, or with −1 its previous one.
    Q_INVOKABLE void turn(int row, int direction);
    /// Presses the row's button.
    Q_INVOKABLE void act(int row);

Q_SIGNALS:
    void changed();

protected:
    struct Option {
        QString name;
        QString detail;
        bool is_picked = false;
        std::function<void()> pick;
        std::function<void()> act;
    };

    struct Row {
        QString label;
        /// Never empty.
        std::vector<Option> options;
        /// On its button, if it has one.
        QString verb;

        std::size_t picked() const;
    };

    /// `key` opens and closes it.
    ChoiceBox(Game& game, int key);

    Game& game() const { return game_; }
    /// These two are asked only with a cast on screen.
    virtual bool has_choices() const = 0;
    virtual std::vector<Row> choices() const = 0;

private:
    void refresh();

    Game& game_;
    int key_;
    bool open_ = false;
    int current_ = 0;
};

} // namespace creel
