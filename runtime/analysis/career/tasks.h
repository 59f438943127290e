#pragma once

#include "runtime/analysis/career/jobs.h"
#include "runtime/analysis/reach/play.h"

namespace creel {

/// A boss that was fought with bait which could not be earned again.
struct Gamble {
    RecordKey boss;
    /// The inputs so far, after which the fight is at hand.
    std::size_t after = 0;
};

/// Reaches one goal, with all that it needs but other goals: gear, mastery, money, levels, skill and bait.
class Tasks final : public Supplier {
public:
    /// `graph` tells which currencies can be earned again.
    Tasks(Traveller& traveller, Attempts& attempts, Prover& prover, const Play& graph);

    /// A `thrifty` try spends nothing scarce.
    Done reach(const RecordPtr& goal, Effort effort, bool thrifty = false);
    /// Buys this gear, or all that it can of this bait. Null stands for all the skill that it can train.
    Done squander(const RecordPtr& ware);
    /// It will neither buy this gear nor, for null, train.
    void withhold(std::optional<RecordPtr> ware) { withheld_ = std::move(ware); }

    const std::vector<RepeatedStep>& repeated_steps() const { return tries_.repeated_steps(); }
    const std::vector<Gamble>& gambles() const { return gambles_; }
    /// The currencies that it spent while they could not be earned again.
    std::bitset<purse_count> scarce_spent() const { return scarce_spent_; }

    Available available(bool spends_scarce) override;
    bool obtain(const Outfit& outfit, Available& available) override;
    Done stock(const std::string& bait) override;
    Done earn_money(std::int64_t amount) override;

private:
    using Do = CareerInput::Type;
    using Gain = std::function<double(const Reward&)>;

    Done finish_quest(const RecordPtr& quest);
    Done catch_boss(const RecordPtr& boss);
    Done meet(const Requirements& requirements);
    Done own(const std::string& gear);
    Done own_and_may_carry(const std::string& gear);
    Done buy(const RecordPtr& piece, const RecordPtr& shop);
    Done master(const RecordPtr& piece);
    Done fish_for_goal(const Goal& goal, const Message& words, const std::function<double()>& left);
    Done train_to(int skill);
    Done rise_to(int level);
    Done afford(const Cost& cost);
    Done earn_bait(const std::string& bait);
    Done beat(const RecordPtr& rival, int count);
    /// From rivals and from quests that repeat, among these.
    Done collect(const std::vector<RecordPtr>& givers, const Gain& gain, const Message& words,
                 const std::function<double()>& left);
    Done collect_from(const RecordPtr& giver, double gain, const Message& words,
                      const std::function<double()>& left);
    /// Those whose reward may name the id or, without one, all.
    std::vector<RecordPtr> givers(const std::string& id = {}) const;
    /// Refuses what is being sought already, further up.
    Done once(const std::string& name, const std::function<Done()>& work);

    Traveller& traveller_;
    const Snapshot& content_;
    const Career& career_;
    const CareerStatus& status_;
    Attempts& attempts_;
    const Play& graph_;
    Tries tries_;
    Jobs jobs_;
    bool is_thrifty_ = false;
    std::optional<RecordPtr> withheld_;
    std::set<std::string> sought_;
    std::vector<Gamble> gambles_;
    std::bitset<purse_count> scarce_spent_;
};

} // namespace creel
