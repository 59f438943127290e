#pragma once

#include "runtime/view/game.h"
#include "runtime/view/journey/rows.h"

namespace creel {

/// A career's screens between casts: a page of rows, with the angler's figures and the latest news.
class Sheet : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The player's window owns the sheet.")
    Q_PROPERTY(bool atTitle READ is_at_title NOTIFY changed)
    Q_PROPERTY(int tab READ tab NOTIFY changed)
    Q_PROPERTY(QStringList tabs READ tabs NOTIFY changed)
    Q_PROPERTY(QVariantList rows MEMBER shown_rows_ NOTIFY changed)
    Q_PROPERTY(int current MEMBER current_ NOTIFY currentChanged)
    Q_PROPERTY(QString hint MEMBER hint_ NOTIFY changed)
    /// It has a `place`, `clock`, `purse` and `angler`.
    Q_PROPERTY(QVariantMap status MEMBER status_ NOTIFY changed)
    Q_PROPERTY(QVariantList news MEMBER news_ NOTIFY changed)
    Q_PROPERTY(QVariantList rolls MEMBER rolls_ NOTIFY changed)
    Q_PROPERTY(QString trouble MEMBER trouble_ NOTIFY changed)
    /// Both are empty but on the map's page. Their points run from 0 to 1.
    Q_PROPERTY(QVariantList places MEMBER places_ NOTIFY changed)
    Q_PROPERTY(QVariantList roads MEMBER roads_ NOTIFY changed)

public:
    explicit Sheet(Game& game);

    bool is_at_title() const { return game_.journey().is_at_title(); }
    int tab() const { return static_cast<int>(page_ == SheetPage::shop ? SheetPage::here : page_); }
    static QStringList tabs();

    /// Whether the key is one of the sheet's.
    bool handle_key(int key);
    Q_INVOKABLE void showTab(int tab);
    Q_INVOKABLE void act(int row);
    Q_INVOKABLE void discard(int row);

Q_SIGNALS:
    void changed();
    void currentChanged();
    /// The list should start from its top.
    void turned();
    /// The current row should be brought into view.
    void pointed();

private:
    void turn_to(SheetPage page);
    void refresh();
    void fill_rows();
    void fill_status();
    void fill_map();
    void point_at(int row);
    void step_current(int direction);

    Game& game_;
    SheetPage page_ = SheetPage::here;
    /// The page and the place that the rows were made for.
    std::pair<SheetPage, std::string> shown_;
    std::vector<SheetRow> rows_;
    QVariantList shown_rows_;
    int current_ = 0;
    QString hint_;
    QVariantMap status_;
    QVariantList news_;
    QVariantList rolls_;
    QString trouble_;
    QVariantList places_;
    QVariantList roads_;
};

} // namespace creel
