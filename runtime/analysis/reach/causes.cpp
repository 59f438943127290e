#include "runtime/analysis/reach/causes.h"

#include "runtime/analysis/reach/components.h"

#include <algorithm>
#include <map>
#include <set>

namespace creel {
namespace {

/// The purses that hold too little for a need that is not had.
std::vector<NeedId> short_purses(const Reach& reach, const Play& hopeful, NeedId id, bool has_inputs) {
    const auto& needs = reach.needs();
    const auto& need = needs.all[id];
    std::vector<NeedId> too_small;
    std::vector<NeedId> contested;
    for (std::size_t purse = 0; purse < purse_count; ++purse) {
        const auto& sources = needs.all[needs.purses.at(purse)].inputs;
        if (!hopeful.can_pay(id, purse)) {
            too_small.push_back(needs.purses.at(purse));
        } else if (has_inputs &&
                   (need.payment != Need::Payment::none ? need.price.at(purse) > 0
                                                        : purse != xp_purse && !sources.empty()) &&
                   std::ranges::none_of(sources, [&](NeedId source) {
                       return reach.has(source) && needs.all[source].endless[purse];
                   })) {
            contested.push_back(needs.purses.at(purse));
        }
    }
    return too_small.empty() ? contested : too_small;
}

/// From each need that is not had, to those that it waits for.
Edges waits(const Reach& reach) {
    const auto& needs = reach.needs();
    const Play hopeful(needs, Play::Spending::refunded);
    Edges edges(needs.all.size());
    for (NeedId id = 0; id < edges.size(); ++id) {
        if (reach.has(id)) {
            continue;
        }
        std::ranges::copy_if(needs.all[id].inputs, std::back_inserter(edges[id]),
                             [&reach](NeedId input) { return !reach.has(input); });
        if (needs.all[id].takes == Need::Takes::all) {
            std::ranges::copy(short_purses(reach, hopeful, id, edges[id].empty()),
                              std::back_inserter(edges[id]));
        }
    }
    return edges;
}

/// Where one source of a need is merely blocked, another that does not exist at all is beside the point.
void drop_dead_ends(const Needs& needs, Edges& edges) {
    const auto waiting = reversed(edges);
    std::vector<std::size_t> lives(edges.size());
    std::vector<NeedId> dying;
    for (NeedId id = 0; id < edges.size(); ++id) {
        lives[id] = needs.all[id].takes == Need::Takes::any ? edges[id].size() : 1;
        if (lives[id] == 0) {
            dying.push_back(id);
        }
    }
    for (std::size_t next = 0; next < dying.size(); ++next) {
        for (const auto user : waiting[dying[next]]) {
            if (needs.all[user].is_goal || lives[user] == 0) {
                continue;
            }
            if (--lives[user] == 0) {
                dying.push_back(user);
            }
        }
    }
    for (NeedId id = 0; id < edges.size(); ++id) {
        if (needs.all[id].takes == Need::Takes::any && lives[id] > 0) {
            std::erase_if(edges[id], [&lives](NeedId input) { return lives[input] == 0; });
        }
    }
}

class CauseFinder {
public:
    explicit CauseFinder(const Reach& reach)
        : reach_(reach), needs_(reach.needs()), edges_(waits(reach)),
          unpriced_(needs_, Play::Spending::ignored) {
        drop_dead_ends(needs_, edges_);
        waiting_ = reversed(edges_);
    }

    std::vector<Cause> causes() const {
        std::map<NeedId, Cause> by_goal;
        std::map<NeedId, std::set<RecordKey>> lost;
        for (const auto& sink : sinks_of(edges_)) {
            if (reach_.has(sink.front())) {
                continue;
            }
            const Walk upstream(waiting_, sink);
            const auto position = first_goal(upstream, sink.size());
            if (!position) {
                continue;
            }
            const auto goal = upstream.nodes[*position];
            by_goal.emplace(goal, explain(sink, upstream.way_back(*position)));
            for (const auto id : upstream.nodes) {
                if (needs_.all[id].record && id != goal) {
                    lost[goal].insert(needs_.all[id].record->key());
                }
            }
        }
        std::vector<Cause> causes;
        for (auto& [goal, cause] : by_goal) {
            cause.stranded.assign(lost[goal].begin(), lost[goal].end());
            causes.push_back(std::move(cause));
        }
        return causes;
    }

private:
    /// Of the sink's own goals, the one that a player would meet first. Without any, the nearest that waits
    /// for it.
    std::optional<std::size_t> first_goal(const Walk& upstream, std::size_t sink_size) const {
        const auto rank = [&](std::size_t position) {
            const auto id = upstream.nodes[position];
            return std::tuple(unpriced_.has(id) ? unpriced_.order_of(id) : unwanted, is_far_off(id),
                              edges_[id].size(), id);
        };
        std::optional<std::size_t> best;
        for (std::size_t position = 0; position < upstream.nodes.size() && (!best || position < sink_size);
             ++position) {
            if (needs_.all[upstream.nodes[position]].is_goal && (!best || rank(position) < rank(*best))) {
                best = position;
            }
        }
        return best;
    }

    /// A goal's first input is the way to where it is.
    bool is_far_off(NeedId goal) const {
        return !needs_.all[goal].inputs.empty() && !reach_.has(needs_.all[goal].inputs.front());
    }

    Cause explain(const std::vector<NeedId>& sink, std::vector<NeedId> chain) const {
        if (sink.size() == 1 && edges_[sink.front()].empty()) {
            return {Cause::Type::lack, std::move(chain)};
        }
        if (std::ranges::all_of(sink, [this](NeedId id) { return needs_.all[id].is_on_the_map; })) {
            return {Cause::Type::island, std::move(chain)};
        }
        const auto entry = chain.back();
        const Walk back(waiting_, {entry});
        const auto closes = std::ranges::find_if(
            back.nodes, [&](NeedId id) { return std::ranges::count(edges_[entry], id) > 0; });
        std::ranges::copy(back.way_back(static_cast<std::size_t>(closes - back.nodes.begin())),
                          std::back_inserter(chain));
        return {Cause::Type::circle, std::move(chain)};
    }

    const Reach& reach_;
    const Needs& needs_;
    Edges edges_;
    Edges waiting_;
    Play unpriced_;
};

} // namespace

std::vector<Cause> find_causes(const Reach& reach) {
    const bool is_whole =
        std::ranges::all_of(reach.needs().goals, [&reach](NeedId goal) { return reach.has(goal); });
    return is_whole ? std::vector<Cause>() : CauseFinder(reach).causes();
}

} // namespace creel
