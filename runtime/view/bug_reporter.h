#pragma once

#include <QObject>
#include <QQmlEngine>

namespace creel {

class Game;

/// Asks a player for a note, and writes a bug report of the moment into their documents folder.
class BugReporter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The player's window owns the reporter.")
    Q_PROPERTY(bool open MEMBER is_open_ NOTIFY changed)
    /// Where the report went, or why there is none. Empty until then.
    Q_PROPERTY(QString outcome MEMBER outcome_ NOTIFY changed)
    Q_PROPERTY(QString contents MEMBER contents_ NOTIFY changed)

public:
    explicit BugReporter(Game& game) : game_(game) {}

    /// Says what a report of the game as it stands would hand over.
    static QString contents_words(const Game& game);

    bool is_open() const { return is_open_; }

    Q_INVOKABLE void begin();
    Q_INVOKABLE void save(const QString& note);
    Q_INVOKABLE void close();

Q_SIGNALS:
    void changed();

private:
    Game& game_;
    bool is_open_ = false;
    QString outcome_;
    QString contents_;
};

} // namespace creel
