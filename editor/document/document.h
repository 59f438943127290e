#pragma once

#include "content/model/edit/field_edits.h"
#include "content/store/project_folder.h"
#include "editor/document/edit_command.h"
#include "editor/document/live_proofs.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QUndoStack>

namespace creel {

struct Selection {
    /// Without an id, the kind as a whole.
    RecordKey record;
    /// The field to bring into view, if any.
    Path field;
    /// The depth that the preview should look at, if any.
    std::optional<Decimal> depth_ft;
    /// The cell of the record's map to bring into view, if any.
    std::optional<Cell> cell;
    /// The records that are selected with it.
    std::vector<RecordKey> others;

    /// The first is the one on show. There must be one.
    static Selection of(std::span<const RecordKey> keys) {
        return {.record = keys.front(), .others = {keys.begin() + 1, keys.end()}};
    }

    bool operator==(const Selection&) const = default;
};

/// The open project: its content, undo history, findings and selection. It has no widgets.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    /// Forgets the history, and selects the first spot. None closes the project.
    void open(std::optional<ProjectFolder> folder);
    bool is_open() const { return folder_ != nullptr; }
    /// As it was last read or saved. Null with no project.
    const std::shared_ptr<const ProjectFolder>& folder() const { return folder_; }
    QString path() const { return folder_ ? folder_->path() : QString(); }
    const Snapshot& content() const { return content_; }
    QUndoStack& history() { return history_; }

    Gesture begin_gesture() { return static_cast<Gesture>(++gestures_); }
    void apply(const Edit& edit, Gesture gesture = Gesture::none);
    void apply(const Assignment& assignment, Gesture gesture = Gesture::none) {
        apply(assign(content_, assignment), gesture);
    }
    /// Does nothing if the content has moved on and the finding with it.
    void apply_fix(const Finding& finding);

    bool is_modified() const;
    bool is_modified(const RecordPtr& record) const;
    /// `run` may do the writing on another thread, but returns only when it has ended.
    Result<> save(const std::function<void(const Task&)>& run);
    bool is_saving() const { return is_saving_; }
    /// Moves on to a refreshed folder. `merged` brings its changes into the content, as one undo step.
    void follow_disk(ProjectFolder folder, const Edit& merged);
    /// Takes these records from the disk, as one undo step.
    void reload(std::span<const RecordKey> keys);
    /// Lets the next save overwrite what another program put in these records' files.
    void allow_overwrite(std::span<const RecordKey> keys);

    /// They come from another thread, and so may be a moment behind the content.
    const Findings& findings() const { return checked_->findings; }
    bool findings_are_current() const {
        return checked_->content.is(content_) && proofs_.findings_are_current();
    }
    /// Errors first.
    std::span<const Finding* const> findings_of(const RecordKey& key) const;
    Findings strays() const { return folder_ ? folder_->strays() : Findings(); }
    LiveProofs& proofs() { return proofs_; }

    const Selection& selection() const { return selection_; }
    /// Null when a whole kind is selected.
    RecordPtr selected_record() const { return content_.find(selection_.record); }
    /// That record, and then the others.
    std::vector<RecordKey> selected_keys() const;
    /// The spot of `boss()`, or the one that was selected last, or else the first. Null if there is none.
    RecordPtr spot() const;
    /// The boss that is being worked on: the one selected last, or whose bait was, until a spot or another
    /// fish is. It may be null.
    RecordPtr boss() const { return content_.find(boss_); }
    void select(Selection selection);
    /// Selects a field, and asks the panels to show it.
    void go_to(const RecordKey& key, const Path& field = {}, std::optional<Cell> cell = std::nullopt);

Q_SIGNALS:
    void opened();
    /// Someone asks to see a number charted across its values.
    void sweep_wanted(const creel::RecordKey& record, const creel::Path& field);
    void content_changed();
    void saved();
    /// After a save, or a reading of the disk that found something new.
    void folder_changed();
    void findings_changed();
    void selection_changed();
    void field_wanted();

private:
    struct Checked {
        Snapshot content;
        Findings findings;
        std::map<RecordKey, std::vector<const Finding*>> by_record;
    };

    static std::shared_ptr<const Checked> indexed(const Snapshot& content, Findings findings);
    static std::shared_ptr<const Checked> check(const Snapshot& content, const Findings& strays);
    void replace_folder(ProjectFolder folder);
    void push(const Edit& edit, Gesture gesture);
    void change(const Edit& edit);
    void start_check();
    void finish_check();
    void merge_findings();
    void follow_selection();

    std::shared_ptr<const ProjectFolder> folder_;
    bool is_saving_ = false;
    Snapshot content_;
    QUndoStack history_;
    std::uint32_t gestures_ = 0;
    Selection selection_;
    RecordKey spot_;
    RecordKey boss_;
    LiveProofs proofs_;
    /// Without the proofs, and with them.
    std::shared_ptr<const Checked> quickly_checked_ = std::make_shared<Checked>();
    std::shared_ptr<const Checked> checked_ = std::make_shared<Checked>();
    /// Its own, since painting waits for the threads of the global pool.
    QThreadPool workers_;
    QFutureWatcher<std::shared_ptr<const Checked>> checking_;
    bool is_checking_ = false;
    /// The running check has the strays of an earlier folder.
    bool is_check_stale_ = false;
};

} // namespace creel
