#include "runtime/analysis/reach/reach.h"

#include <algorithm>
#include <set>

namespace creel {

Reach::Reach(const Needs& needs)
    : needs_(needs), hopeful_(needs, Play::Spending::refunded), urgencies_(urgencies(needs, hopeful_)),
      had_(needs.all.size()) {
    Play thrifty(needs, Play::Spending::real);
    for (auto next = choices(thrifty); !next.empty(); next = choices(thrifty)) {
        thrifty.pay(next.front());
        thrifty.take(next.front());
    }
    // With no goal in doubt, what one play passed over is only a matter of taste.
    if (gather(thrifty) || !search()) {
        gather(hopeful_);
    }
}

bool Reach::gather(const Play& play) {
    const auto is_new = [&](NeedId goal) { return play.has(goal) && !had_[goal]; };
    if (&play != &hopeful_ && std::ranges::any_of(needs_.goals, is_new)) {
        auto order = needs_.goals;
        std::erase_if(order, [&play](NeedId goal) { return !play.has(goal); });
        std::ranges::sort(order, {}, [&play](NeedId goal) { return play.order_of(goal); });
        std::erase_if(orders_, [&play](const std::vector<NeedId>& earlier) {
            return std::ranges::all_of(earlier, [&play](NeedId goal) { return play.has(goal); });
        });
        orders_.push_back(std::move(order));
    }
    for (NeedId id = 0; id < had_.size(); ++id) {
        had_[id] = had_[id] || play.has(id);
    }
    return std::ranges::all_of(needs_.goals,
                               [this](NeedId goal) { return had_[goal] || !hopeful_.has(goal); });
}

std::vector<NeedId> Reach::choices(const Play& play) const {
    auto affordable = play.on_offer();
    std::erase_if(affordable, [&play](NeedId id) { return !play.can_pay(id); });
    std::ranges::stable_sort(affordable, {}, [this](NeedId id) { return urgencies_[id]; });
    return affordable;
}

/// True if it tried every order of buying, and some goal is out of reach in all of them.
bool Reach::search() {
    using Basket = std::set<NeedId>;
    std::set<Basket> seen;
    std::vector<std::pair<Basket, Play>> open;
    open.emplace_back(Basket(), Play(needs_, Play::Spending::real));
    while (!open.empty()) {
        const auto [basket, play] = std::move(open.back());
        open.pop_back();
        if (gather(play) || seen.size() > most_baskets) {
            return false;
        }
        for (auto next = choices(play); !next.empty(); next.pop_back()) {
            auto fuller = basket;
            fuller.insert(next.back());
            if (seen.insert(fuller).second) {
                auto& further = open.emplace_back(std::move(fuller), play).second;
                further.pay(next.back());
                further.take(next.back());
            }
        }
    }
    return true;
}

} // namespace creel
