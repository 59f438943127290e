#include "editor/document/live_proofs.h"

#include "content/check/structure.h"
#include "content/model/kinds/spot.h"
#include "content/system/process.h"
#include "runtime/analysis/career/career_memory.h"
#include "runtime/pipeline/check.h"

#include <QSemaphore>

#include <algorithm>
#include <utility>

namespace creel {

const Answer* Proof::answer(const std::optional<Tactic>& without) const {
    const auto found = std::ranges::find_if(
        answers, [&without](const Answer& known) { return known.verdict.without == without; });
    return found == answers.end() ? nullptr : &*found;
}

/// The work for one snapshot. Once it is cancelled, nothing more that it finds reaches its owner.
class LiveProofs::Job : public std::enable_shared_from_this<Job> {
public:
    explicit Job(LiveProofs& owner)
        : owner_(owner), content_(owner.content_), examined_(content_.find(owner.examined_)) {}

    void cancel() {
        is_wanted_ = false;
        cancellation_.release();
    }
    double progress() const { return progress_; }

    void run() {
        const auto bosses = content_.records(Boss::kind());
        // A step for each boss, one for the findings, and one for the rest of the examined boss.
        steps_ = bosses.size() + 2;
        auto examined = examined_ ? prove(examined_) : Proof();
        for (const auto& boss : bosses) {
            if (boss != examined_ && is_wanted_) {
                prove(boss);
            }
        }
        // The targets' bots take every core, so the preview gets to draw the edit first.
        if (cancellation_.tryAcquire(1, head_start_ms)) {
            return;
        }
        if (auto findings = check_proofs(content_, {}, owner_.prover_, next_step())) {
            auto& memory = owner_.prover_.career();
            const std::scoped_lock lock(memory.mutex);
            deliver([found = std::move(*findings), career = memory.latest](LiveProofs& owner) {
                owner.career_ = career;
                owner.findings_ = found;
                owner.findings_are_current_ = true;
                Q_EMIT owner.findings_changed();
            });
        }
        examine(examined);
        deliver([](LiveProofs& owner) { owner.job_.reset(); });
    }

private:
    static constexpr int head_start_ms = 100;

    Progress next_step() {
        const auto step = steps_begun_++;
        return part_of(
            [this](std::size_t done, std::size_t total) {
                progress_ = static_cast<double>(done) / static_cast<double>(total);
                return is_wanted_.load();
            },
            step, step + 1, steps_);
    }

    Proof prove(const RecordPtr& boss) {
        const auto progress = next_step();
        const auto listed = listed_tactics(boss->as<Boss>());
        Proof proof{.content = content_, .boss = boss, .tactics = listed};
        if (const auto errors = errors_in_use(content_, boss); !errors.empty()) {
            proof.obstacle = errors.front();
        } else {
            proof.tactics = possible_tactics(content_, boss);
            const auto parts = listed.size() + 2;
            bool goes_on = answer(proof, std::nullopt, part_of(progress, 0, 1, parts));
            for (std::size_t index = 0; goes_on && index < listed.size(); ++index) {
                goes_on = answer(proof, listed[index], part_of(progress, index + 1, index + 2, parts));
            }
            if (goes_on) {
                try_mindless(proof, part_of(progress, parts - 1, parts, parts));
            }
        }
        publish(proof);
        return proof;
    }

    void try_mindless(Proof& proof, const Progress& progress) {
        const auto& boss = proof.boss->as<Boss>();
        const auto& whole = proof.answers.front().verdict;
        if (whole.solution && is_mindless(boss, whole.solution->win_probability)) {
            const auto mindless =
                owner_.prover_.mindless(whole.fight, static_cast<std::size_t>(boss.max_states), progress);
            if (mindless && is_mindless(boss, mindless->best_chance())) {
                proof.mindless = *mindless;
            }
        }
    }

    void examine(Proof& proof) {
        const auto progress = next_step();
        if (proof.answers.empty() || !proof.answers.front().verdict.solution) {
            return;
        }
        const auto parts = proof.tactics.size() + 1;
        draw_lines(proof, part_of(progress, 0, 1, parts));
        for (std::size_t index = 0; index < proof.tactics.size() && is_wanted_; ++index) {
            if (const auto& tactic = proof.tactics[index]; proof.answer(tactic) == nullptr) {
                const auto part = part_of(progress, index + 1, index + 2, parts);
                answer(proof, tactic, part_of(part, 0, 1, 2));
                draw_lines(proof, part_of(part, 1, 2, 2));
            }
        }
    }

    /// False if it was cancelled, or reached the limit.
    bool answer(Proof& proof, const std::optional<Tactic>& without, const Progress& progress) {
        auto verdict = ask(content_, proof.boss, without, owner_.prover_, progress);
        return verdict &&
               proof.answers.emplace_back(Answer{std::move(*verdict)}).verdict.solution.has_value();
    }

    void draw_lines(Proof& proof, const Progress& progress) {
        const auto max_states = static_cast<std::size_t>(proof.boss->as<Boss>().max_states);
        for (auto& [verdict, line] : proof.answers) {
            if (line.empty() && verdict.solution && !verdict.solution->is_impossible()) {
                line = owner_.prover_.typical_win(verdict.fight, max_states, progress).value_or(Line());
            }
        }
        publish(proof);
    }

    void publish(const Proof& proof) {
        deliver([copy = std::make_shared<const Proof>(proof)](LiveProofs& owner) {
            owner.proofs_[copy->boss->key()] = copy;
        });
    }

    /// Runs the change on the owner's thread.
    void deliver(std::function<void(LiveProofs&)> change) {
        QMetaObject::invokeMethod(
            &owner_,
            [job = shared_from_this(), apply = std::move(change)] {
                if (job->is_wanted_) {
                    apply(job->owner_);
                    Q_EMIT job->owner_.changed();
                }
            },
            Qt::QueuedConnection);
    }

    LiveProofs& owner_;
    Snapshot content_;
    RecordPtr examined_;
    std::size_t steps_ = 1;
    std::size_t steps_begun_ = 0;
    std::atomic<bool> is_wanted_ = true;
    std::atomic<double> progress_ = 0;
    QSemaphore cancellation_;
};

LiveProofs::LiveProofs() {
    worker_.setMaxThreadCount(1);
}

LiveProofs::~LiveProofs() {
    cancel();
    worker_.waitForDone();
}

void LiveProofs::prove(const Snapshot& content) {
    cancel();
    findings_are_current_ = findings_are_current_ && content.is(content_);
    content_ = content;
    was_stopped_ = false;
    std::erase_if(proofs_, [this](const auto& entry) { return !content_.find(entry.first); });
    std::erase_if(findings_, [this](const Finding& finding) { return !content_.find(finding.record); });
    const auto has_targets = [](const RecordPtr& spot) { return !spot->as<Spot>().targets.empty(); };
    if (content_.records(Boss::kind()).empty() && is_sandbox(content_) &&
        std::ranges::none_of(content_.records(Spot::kind()), has_targets)) {
        findings_.clear();
        career_ = nullptr;
        findings_are_current_ = true;
    } else {
        job_ = std::make_shared<Job>(*this);
        worker_.start([job = job_] {
            system::work_in_the_background();
            job->run();
        });
    }
    Q_EMIT changed();
}

void LiveProofs::examine(const RecordKey& boss) {
    if (std::exchange(examined_, boss) != boss && content_.find(boss) && !was_stopped_) {
        resume();
    }
}

void LiveProofs::stop() {
    was_stopped_ = was_stopped_ || is_running();
    cancel();
    Q_EMIT changed();
}

double LiveProofs::progress() const {
    return job_ ? job_->progress() : 1;
}

std::shared_ptr<const Proof> LiveProofs::proof_of(const RecordKey& boss) const {
    const auto found = proofs_.find(boss);
    return found == proofs_.end() ? nullptr : found->second;
}

void LiveProofs::cancel() {
    worker_.clear();
    if (const auto job = std::exchange(job_, nullptr)) {
        job->cancel();
    }
}

} // namespace creel
