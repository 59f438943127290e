#pragma once

#include "editor/document/document.h"
#include "editor/pages/boss/play_view.h"
#include "editor/widgets/figure_list.h"
#include "editor/widgets/latest_job.h"

namespace creel {

/// How hard a boss is: who wins how often, where the obvious action loses, and what changes nothing. It works
/// only while it is shown.
class DifficultyList : public FigureList {
    Q_OBJECT

public:
    explicit DifficultyList(Document& document);

    /// Null while the boss has no current proof.
    void show_proof(const std::shared_ptr<const Proof>& proof);
    /// Of the current row, with the beats to step past. None until the figures are known.
    std::optional<std::pair<PlayView::Play, std::size_t>> current_play() const;
    /// Picks that player's row, and asks to watch it, as soon as the figures are known.
    void watch_soon(MindlessPlayer player);

Q_SIGNALS:
    void play_changed();
    void watch_wanted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Shown {
        PlayView::Play play;
        std::size_t beats = 0;
    };

    void work_out();
    void list_difficulty(const Difficulty& difficulty);
    void list_idle_parts(const IdleParts& idle);
    void add(const QString& name, std::optional<double> chance, const QString& tooltip, Shown shown);
    void show_hint(const QString& hint);
    void watch_if_wanted();

    Document& document_;
    std::shared_ptr<const Proof> proof_;
    /// Whether the rows are of that proof, and whole.
    bool is_done_ = false;
    /// By row.
    std::vector<Shown> shown_;
    int chosen_row_ = 0;
    std::optional<MindlessPlayer> to_watch_;
    LatestJob job_;
};

} // namespace creel
