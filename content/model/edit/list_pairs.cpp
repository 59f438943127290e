#include "content/model/edit/list_pairs.h"

#include "content/model/json/json_writer.h"

#include <algorithm>
#include <deque>
#include <list>
#include <map>

namespace creel {
namespace {

/// For each item of a list, which item it is: its position in the start or, past those, a new one's number.
using ItemNumbers = std::vector<std::size_t>;
constexpr auto no_number = Path::past_the_end;

/// A list of ids or words. An item there is never edited, but only put in or taken out.
bool is_a_set(const Field& field) {
    return !field.has_parts() && field.shape != Shape::cell && field.style != TextStyle::paragraph;
}

/// What a group is about, such as a switch's id or the fish of an override. Empty if nothing says.
std::string subject_of(const Field& field, const Value& item) {
    for (const auto& part : field.has_parts() ? field.table().fields : std::span<const Field>()) {
        const bool names_it =
            part.key == "id" || part.key == "key" || (part.required && part.shape == Shape::reference);
        if (const auto* name = names_it ? item.find(part.key) : nullptr;
            name != nullptr && name->text() != nullptr) {
            return *name->text();
        }
    }
    return {};
}

class ItemMatcher {
public:
    ItemMatcher(const Field& field, const Value::List& start) : field_(field), start_(start) {}

    ItemNumbers numbers_of(const Value::List& side) {
        ItemNumbers numbers(side.size(), no_number);
        is_taken_.assign(start_.size(), false);
        match_by(side, numbers, [](const Value& item) { return write_json(item); });
        match_by(side, numbers, [this](const Value& item) { return subject_of(field_, item); });
        if (!is_a_set(field_)) {
            match_by_place(side, numbers);
        }
        std::map<std::string, int> repeats;
        for (std::size_t index = 0; index < side.size(); ++index) {
            if (numbers[index] == no_number) {
                auto name = subject_of(field_, side[index]);
                name = name.empty() ? write_json(side[index]) : name;
                numbers[index] = added_.try_emplace({name, repeats[name]++}, count()).first->second;
            }
        }
        return numbers;
    }

    std::size_t count() const { return start_.size() + added_.size(); }

private:
    void match_by(const Value::List& side, ItemNumbers& numbers,
                  const std::function<std::string(const Value&)>& name_of) {
        std::map<std::string, std::deque<std::size_t>> free;
        for (std::size_t index = 0; index < start_.size(); ++index) {
            if (is_taken_[index]) {
                continue;
            }
            // Of equal items, the one that has not moved is itself.
            if (const auto name = name_of(start_[index]); !name.empty() && side.size() == start_.size() &&
                                                          numbers[index] == no_number &&
                                                          name == name_of(side[index])) {
                take(numbers[index], index);
            } else if (!name.empty()) {
                free[name].push_back(index);
            }
        }
        for (std::size_t index = 0; index < side.size(); ++index) {
            if (const auto found = numbers[index] == no_number ? free.find(name_of(side[index])) : free.end();
                found != free.end() && !found->second.empty()) {
                take(numbers[index], found->second.front());
                found->second.pop_front();
            }
        }
    }

    /// Where as many unknown items stand as have gone from there, they are those, edited.
    void match_by_place(const Value::List& side, ItemNumbers& numbers) {
        for (std::size_t first = 0, past = 0; first < side.size(); first = past + 1) {
            for (past = first; past < side.size() && numbers[past] == no_number &&
                               subject_of(field_, side[past]).empty();) {
                ++past;
            }
            const auto from = first == 0 ? 0 : std::min(numbers[first - 1], start_.size()) + 1;
            auto to = from;
            while (to < start_.size() && !is_taken_[to]) {
                ++to;
            }
            for (auto index = first; index < past && to - from == past - first; ++index) {
                take(numbers[index], from + index - first);
            }
        }
    }

    void take(std::size_t& number, std::size_t origin) {
        number = origin;
        is_taken_[origin] = true;
    }

    const Field& field_;
    const Value::List& start_;
    std::vector<bool> is_taken_;
    /// Both sides give the same new item the same number.
    std::map<std::pair<std::string, int>, std::size_t> added_;
};

ItemNumbers only_those(ItemNumbers numbers, const std::function<bool(std::size_t)>& counts) {
    std::erase_if(numbers, std::not_fn(counts));
    return numbers;
}

/// The leading side's order, with the other's items each after the one that it follows there.
ItemNumbers merged_order(const ItemNumbers& leading, const ItemNumbers& other, std::size_t first_new) {
    std::list order(leading.begin(), leading.end());
    std::map<std::size_t, std::list<std::size_t>::iterator> places;
    for (auto place = order.begin(); place != order.end(); ++place) {
        places[*place] = place;
    }
    auto next = order.begin();
    for (const auto number : other) {
        if (const auto known = places.find(number); known != places.end()) {
            next = std::next(known->second);
            continue;
        }
        next = std::find_if(next, order.end(), [first_new](std::size_t later) { return later < first_new; });
        order.insert(next, number);
    }
    return {order.begin(), order.end()};
}

} // namespace

std::optional<std::vector<PairedItem>> paired_items(const Field& field, const Value::List& start,
                                                    const Value::List& mine, const Value::List& theirs) {
    ItemMatcher matcher(field, start);
    const auto my_numbers = matcher.numbers_of(mine);
    const auto their_numbers = matcher.numbers_of(theirs);
    std::vector<PairedItem> items(matcher.count());
    for (std::size_t index = 0; index < start.size(); ++index) {
        items[index].start = &start[index];
    }
    for (std::size_t index = 0; index < mine.size(); ++index) {
        items[my_numbers[index]].mine = &mine[index];
        items[my_numbers[index]].my_position = index;
    }
    for (std::size_t index = 0; index < theirs.size(); ++index) {
        items[their_numbers[index]].theirs = &theirs[index];
        items[their_numbers[index]].their_position = index;
    }
    // What both took out may be what one of them edited, and put in again as another.
    const auto is_gone = [](const PairedItem& item) {
        return item.mine == nullptr && item.theirs == nullptr;
    };
    const auto is_one_sides = [](const PairedItem& item) {
        return item.start == nullptr && (item.mine == nullptr || item.theirs == nullptr);
    };
    if (!is_a_set(field) && std::ranges::any_of(items, is_gone) && std::ranges::any_of(items, is_one_sides)) {
        return std::nullopt;
    }
    const auto all_have = [&items](std::size_t number) {
        return items[number].start != nullptr && items[number].mine != nullptr &&
               items[number].theirs != nullptr;
    };
    const auto my_order = only_those(my_numbers, all_have);
    const auto their_order = only_those(their_numbers, all_have);
    const bool do_they_lead = !std::ranges::is_sorted(their_order);
    if (do_they_lead && !std::ranges::is_sorted(my_order) && my_order != their_order) {
        return std::nullopt;
    }
    std::vector<PairedItem> ordered;
    std::ranges::transform(do_they_lead ? merged_order(their_numbers, my_numbers, start.size())
                                        : merged_order(my_numbers, their_numbers, start.size()),
                           std::back_inserter(ordered),
                           [&items](std::size_t number) { return items[number]; });
    return ordered;
}

} // namespace creel
