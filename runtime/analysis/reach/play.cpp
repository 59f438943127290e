#include "runtime/analysis/reach/play.h"

#include <algorithm>
#include <utility>

namespace creel {

Play::Play(const Needs& needs, Spending spending, std::span<const NeedId> barred)
    : needs_(&needs), spending_(spending), order_(needs.all.size()), barred_(needs.all.size()) {
    for (const auto id : barred) {
        barred_[id] = true;
    }
    missing_.reserve(needs.all.size());
    for (const auto& need : needs.all) {
        missing_.push_back(need.takes == Need::Takes::any ? 1 : static_cast<int>(need.inputs.size()));
        if (missing_.back() == 0) {
            consider(missing_.size() - 1);
        }
    }
    settle();
}

bool Play::can_pay(NeedId id, std::size_t purse) const {
    return endless_[purse] || needs_->all[id].price.at(purse) <= purses_.at(purse);
}

bool Play::can_pay(NeedId id) const {
    for (std::size_t purse = 0; purse < purse_count; ++purse) {
        if (!can_pay(id, purse)) {
            return false;
        }
    }
    return true;
}

bool Play::pay(NeedId id, std::int64_t most) {
    const auto& price = needs_->all[id].price;
    bool is_scarce = false;
    for (std::size_t purse = 0; purse < purse_count; ++purse) {
        if (!endless_[purse] && price.at(purse) > 0) {
            most = std::min(most, purses_.at(purse) / price.at(purse));
            is_scarce = true;
        }
    }
    for (std::size_t purse = 0; purse < purse_count; ++purse) {
        purses_.at(purse) -= endless_[purse] ? 0 : most * price.at(purse);
    }
    return is_scarce && most > 0;
}

void Play::allow(std::span<const NeedId> barred) {
    for (const auto id : barred) {
        barred_[id] = false;
        if (is_due(id)) {
            consider(id);
        }
    }
    settle();
}

void Play::take(NeedId id) {
    mark(id);
    settle();
}

void Play::mark(NeedId id) {
    if (has(id)) {
        return;
    }
    const auto& need = needs_->all[id];
    order_[id] = ++taken_;
    fresh_.push_back(id);
    endless_ |= need.endless;
    std::ranges::transform(purses_, need.income, purses_.begin(), std::plus());
}

void Play::consider(NeedId id) {
    if (barred_[id]) {
        newly_due_.push_back(id);
        return;
    }
    if (needs_->all[id].payment == Need::Payment::none || spending_ == Spending::ignored) {
        mark(id);
    } else {
        on_offer_.push_back(id);
    }
}

bool Play::is_free(NeedId id) const {
    const auto& need = needs_->all[id];
    if (spending_ != Spending::real || need.payment == Need::Payment::shown) {
        return can_pay(id);
    }
    for (std::size_t purse = 0; purse < purse_count; ++purse) {
        if (need.price.at(purse) > 0 && !endless_[purse]) {
            return false;
        }
    }
    return true;
}

void Play::settle() {
    do {
        while (!fresh_.empty()) {
            for (const auto id : std::exchange(fresh_, {})) {
                for (const auto user : needs_->all[id].users) {
                    if (--missing_[user] == 0) {
                        consider(user);
                    }
                }
            }
        }
        std::erase_if(on_offer_, [this](NeedId id) {
            const auto& need = needs_->all[id];
            if (is_free(id)) {
                mark(id);
            }
            return has(id) || (need.payment == Need::Payment::once && need.buys && has(*need.buys));
        });
    } while (!fresh_.empty());
}

std::vector<std::size_t> urgencies(const Needs& needs, const Play& play) {
    auto goals = needs.goals;
    std::erase_if(goals, [&play](NeedId id) { return !play.has(id); });
    std::ranges::sort(goals, {}, [&play](NeedId id) { return play.order_of(id); });
    std::vector<std::size_t> urgency(needs.all.size(), unwanted);
    for (const auto goal : goals) {
        for (std::vector open{goal}; !open.empty();) {
            const auto id = open.back();
            open.pop_back();
            if (urgency[id] != unwanted) {
                continue;
            }
            urgency[id] = play.order_of(goal);
            const auto& need = needs.all[id];
            if (need.takes == Need::Takes::all) {
                open.insert(open.end(), need.inputs.begin(), need.inputs.end());
            } else {
                open.push_back(std::ranges::min(need.inputs, {}, [&play](NeedId input) {
                    return play.has(input) ? play.order_of(input) : unwanted;
                }));
            }
        }
    }
    return urgency;
}

} // namespace creel
