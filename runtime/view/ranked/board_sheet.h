#pragma once

#include "runtime/view/ranked/name_box.h"
#include "runtime/view/ranked/rank_hud.h"

namespace creel {

/// The screen between ranked dives: a spot's board a page at a time, or the guest's own stats and runs.
class BoardSheet : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The player's window owns the sheet.")
    Q_PROPERTY(creel::RankHud* hud READ hud CONSTANT)
    Q_PROPERTY(creel::NameBox* nameBox READ name_box CONSTANT)
    Q_PROPERTY(QString spot MEMBER spot_ NOTIFY changed)
    Q_PROPERTY(QString guest MEMBER guest_ NOTIFY changed)
    Q_PROPERTY(int spotCount MEMBER spot_count_ NOTIFY changed)
    Q_PROPERTY(bool showsOwn MEMBER shows_own_ NOTIFY changed)
    Q_PROPERTY(QVariantList stats MEMBER stats_ NOTIFY changed)
    Q_PROPERTY(QVariantList rows MEMBER rows_ NOTIFY changed)
    /// The guest's row, if it is on another page.
    Q_PROPERTY(QVariantList pinned MEMBER pinned_ NOTIFY changed)
    Q_PROPERTY(int current MEMBER current_ NOTIFY changed)
    /// In place of rows.
    Q_PROPERTY(QString blank MEMBER blank_ NOTIFY changed)
    Q_PROPERTY(QString trouble MEMBER trouble_ NOTIFY changed)
    Q_PROPERTY(QString paging MEMBER paging_ NOTIFY changed)
    Q_PROPERTY(bool hasEarlier MEMBER has_earlier_ NOTIFY changed)
    Q_PROPERTY(bool hasLater MEMBER has_later_ NOTIFY changed)

public:
    explicit BoardSheet(RankedPlay& play);

    RankHud* hud() { return &hud_; }
    NameBox* name_box() { return &name_box_; }

    /// Whether the key is one of the sheet's.
    bool handle_key(int key);
    Q_INVOKABLE void showOwn(bool own);
    Q_INVOKABLE void turnPage(int direction);
    Q_INVOKABLE void nextSpot() { play_.choose_next_spot(); }
    /// The pinned row comes after the others.
    Q_INVOKABLE void watch(int row);

Q_SIGNALS:
    void changed();

private:
    bool is_up() const;
    void follow_game();
    void load();
    void conclude_load(const board::Fault* fault);
    void refresh();
    void fill_board(const board::Page& page);
    void fill_own(const board::Profile& profile);
    void step_current(int direction);

    RankedPlay& play_;
    RankHud hud_{play_};
    NameBox name_box_{play_};
    QTimer reload_;
    /// Only the answer to the last question is wanted.
    int loads_ = 0;
    int watches_ = 0;
    bool was_up_ = false;
    std::string loaded_spot_;
    int page_number_ = 1;
    std::optional<board::Page> page_;
    std::optional<board::Profile> profile_;
    QString load_fault_;
    QString watch_fault_;
    std::vector<std::int64_t> run_ids_;

    QString spot_;
    QString guest_;
    int spot_count_ = 0;
    bool shows_own_ = false;
    QVariantList stats_;
    QVariantList rows_;
    QVariantList pinned_;
    int current_ = 0;
    QString blank_;
    QString trouble_;
    QString paging_;
    bool has_earlier_ = false;
    bool has_later_ = false;
};

} // namespace creel
