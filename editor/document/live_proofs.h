#pragma once

#include "content/model/findings/finding.h"
#include "runtime/analysis/bosses/boss_proof.h"
#include "runtime/analysis/bosses/prover.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <map>
#include <memory>

namespace creel {

struct CareerProof;

struct Answer {
    Verdict verdict;
    /// A typical win by the best play. Empty if there is no win, and until it has been worked out.
    Line line;
};

/// What is known so far of one boss, at one moment of the content.
struct Proof {
    Snapshot content;
    RecordPtr boss;
    /// The error that keeps it from being proved.
    std::optional<Finding> obstacle;
    /// Those that it lists, and the others that its loadout offers.
    std::vector<Tactic> tactics;
    std::vector<Answer> answers;
    /// Only if it wins more often than the boss allows.
    std::optional<Mindless> mindless;

    /// Null until it is known.
    const Answer* answer(const std::optional<Tactic>& without) const;
};

/// Keeps every boss and the career proved while the content changes. The work runs on another thread, and
/// each request cancels the one before it.
class LiveProofs : public QObject {
    Q_OBJECT

public:
    LiveProofs();
    LiveProofs(const LiveProofs&) = delete;
    LiveProofs& operator=(const LiveProofs&) = delete;
    LiveProofs(LiveProofs&&) = delete;
    LiveProofs& operator=(LiveProofs&&) = delete;
    ~LiveProofs() override;

    void prove(const Snapshot& content);
    /// This boss goes first, and also gets its lines and the answers for tactics that it does not list.
    void examine(const RecordKey& boss);
    void stop();
    void resume() { prove(content_); }

    bool is_running() const { return job_ != nullptr; }
    /// Whether `stop` cut the work short.
    bool was_stopped() const { return was_stopped_; }
    /// From 0 to 1.
    double progress() const;
    /// Those of the last content that was proved to the end.
    const Findings& findings() const { return findings_; }
    bool findings_are_current() const { return findings_are_current_; }
    /// The latest, which may be of earlier content. Null if there is none yet.
    std::shared_ptr<const Proof> proof_of(const RecordKey& boss) const;
    /// Of the same content as the findings. Null if that has no career that can be played.
    const std::shared_ptr<const CareerProof>& career() const { return career_; }
    /// It knows the answers that have been worked out here.
    Prover& prover() { return prover_; }

Q_SIGNALS:
    /// An answer has come, or the work has started or ended.
    void changed();
    void findings_changed();

private:
    class Job;

    void cancel();

    Snapshot content_;
    RecordKey examined_;
    std::shared_ptr<Job> job_;
    bool was_stopped_ = false;
    Findings findings_;
    bool findings_are_current_ = true;
    std::shared_ptr<const CareerProof> career_;
    std::map<RecordKey, std::shared_ptr<const Proof>> proofs_;
    Prover prover_;
    /// Of one thread: a solver uses every core, and may take a gigabyte.
    QThreadPool worker_;
};

} // namespace creel
