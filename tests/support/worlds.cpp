#include "tests/support/worlds.h"

#include "content/model/edit/field_edits.h"
#include "content/model/kinds/project.h"
#include "content/model/kinds/spot.h"
#include "content/model/schema/encode.h"
#include "runtime/pipeline/report/leaves.h"
#include "tests/support/valley.h"

#include <algorithm>

namespace creel::test {
namespace {

class Picks {
public:
    explicit Picks(std::uint32_t seed) : random_(Random::stream(seed, 1)) {}

    int pick(int min, int max) { return static_cast<int>(random_.between(min, max)); }
    bool one_in(int times) { return pick(1, times) == 1; }
    template <class Items>
    auto among(const Items& items) {
        return items[static_cast<std::size_t>(random_.below(std::ssize(items)))];
    }
    Value one_of(const Value::List& values) { return among(values); }

private:
    Random random_;
};

class WorldMaker {
public:
    explicit WorldMaker(std::uint32_t seed) : dice_(seed) {}

    Snapshot make() && {
        for (int number = dice_.pick(1, 3); number > 0; --number) {
            add_place(std::to_string(number));
        }
        if (dice_.one_in(2)) {
            set("gear/stakes", {"requires"}, requirements());
        }
        return std::move(content_);
    }

private:
    void set(const std::string& record, const Path& field, const Value& value) {
        content_ = content_.with(assign(content_, {key_of(record), field, value}));
    }
    void add(const std::string& record, const Value& fields) {
        content_ = content_.with({{}, {{nullptr, Record::make(key_of(record), fields)}}});
    }
    std::string some(std::string_view kind) { return dice_.among(content_.records(*find_kind(kind)))->id(); }

    Value requirements() {
        return dice_.one_in(2) ? Value::Object{}
                               : dice_.one_of({Value::Object{}, Value::Object{{"level", dice_.pick(2, 3)}},
                                               Value::Object{{"skill", 1}},
                                               Value::Object{{"caught", Value::List{some("fish")}}},
                                               Value::Object{{"quests", Value::List{some("quests")}}},
                                               Value::Object{{"gear", Value::List{some("gear")}}}});
    }

    Value reward() {
        return Value::Object{{dice_.among(std::array{"money", "quest_points", "scales", "xp"}),
                              dice_.among(std::array{1, 2, 60})}};
    }

    Value fish() {
        return Value::Object{
            {"price", dice_.pick(0, 30)},
            {"weight_lb", dice_.pick(1, 9)},
            {"weight_spread", Decimal{dice_.pick(0, 500)}},
            {"rarity", dice_.one_of({1, 1, 5, 0.01_dec})},
            {"rank", dice_.pick(1, 14)},
            {"time", dice_.one_of({"any", "any", "day", "night"})},
            {"depth_ft", Value::List{dice_.pick(0, 20), dice_.pick(20, 60)}},
            {"tile", Value::Object{{"stamina", dice_.pick(2, 30)}, {"wander", dice_.pick(0, 3)}}},
            {"duel", Value::Object{{"hp", dice_.pick(1, 20)}, {"ac", dice_.pick(5, 18)}}}};
    }

    void add_spot(const std::string& id) {
        Value::List listed;
        for (int number = dice_.pick(1, 3); number > 0; --number) {
            add("fish/" + id + '_' + std::to_string(number), fish());
            listed.emplace_back(id + '_' + std::to_string(number));
        }
        add("spots/" + id,
            Value::Object{{"hooking", dice_.one_of({"bait", "dive", "dice", "range"})},
                          {"landing", dice_.one_of({"instant", "tile", "duel"})},
                          {"depth_ft", 40},
                          {"fish", listed},
                          {"map", *content_.find(key_of("spots/mill_pond"))->written().find("map")}});
    }

    void add_gear(const std::string& id) {
        const auto effect =
            dice_.among(std::array{"drain", "line", "catch_bonus", "search_bonus", "attack", "charm_slots"});
        add("gear/" + id,
            Value::Object{{"slot", dice_.one_of({"rod", "reel", "box", "charm"})},
                          {"parent", dice_.one_in(3) ? some("gear") : ""},
                          {"mastery", dice_.pick(0, 2)},
                          {"cost", dice_.one_in(4) ? Value::Object{{"quest_points", 1}}
                                                   : Value::Object{{"money", dice_.pick(0, 200)}}},
                          {"effects", Value::Object{{effect, dice_.pick(1, 4)}}}});
    }

    Value goal(const std::string& id) {
        return dice_.one_of(
            {Value::Object{{"spot", id}, {"count", dice_.pick(1, 6)}},
             Value::Object{{"fish", id + "_1"}, {"count", dice_.pick(1, 3)}},
             Value::Object{{"spot", id}, {"min_weight_lb", dice_.pick(1, 3)}},
             Value::Object{{"perfect", true}},
             Value::Object{{"size", content_.find(key_of("spots/" + id))->as<Spot>().hooking == Hooking::dice
                                        ? "small"
                                        : ""}},
             Value::Object{{"rival", id}}});
    }

    void add_place(const std::string& number) {
        const auto id = "new_" + number;
        const auto open = requirements();
        add_spot(id);
        add_gear(id);
        add("rivals/" + id, Value::Object{{"catch_bonus", dice_.pick(-3, 12)},
                                          {"stake", dice_.pick(0, 30)},
                                          {"reward", reward()}});
        add("quests/" + id,
            Value::Object{{"goal", goal(id)}, {"reward", reward()}, {"repeatable", dice_.one_in(4)}});
        const Value::List own{id};
        add("places/" + id, Value::Object{{"cell", Cell{std::stoi(number), 2}},
                                          {"roads", Value::List{some("places")}},
                                          {"requires", open},
                                          {"spots", own},
                                          {"quests", own},
                                          {"rivals", own},
                                          {"sells", Value::Object{{"gear", own}}}});
    }

    Picks dice_;
    Snapshot content_ = content_of(valley());
};

bool bears_on_a_career(const Leaf& leaf) {
    constexpr std::array beside_the_point{
        "name", "description", "former_ids", "draft",      "look", "map",    "targets",
        "cell", "host",        "tactics",    "max_states", "id",   "format", "long_shot_tries"};
    return leaf.field != nullptr && !leaf.field->is_dictionary && leaf.field->shape != Shape::text &&
           std::ranges::none_of(beside_the_point,
                                [&leaf](const char* key) { return leaf.path.starts_with({key}); });
}

Value other_value(const Snapshot& content, const Leaf& leaf, Picks& dice) {
    const auto& field = *leaf.field;
    const auto* kind = find_kind(field.refers_to);
    Value item;
    if (!field.choices.empty()) {
        item = dice.among(field.choices).key;
    } else if (kind != nullptr && !content.records(*kind).empty()) {
        item = dice.among(content.records(*kind))->id();
    }
    if (const auto* items = leaf.value.list(); field.is_list && items != nullptr) {
        auto changed = *items;
        if (!changed.empty() && (item.is_null() || dice.one_in(2))) {
            changed.erase(changed.begin() + dice.pick(0, static_cast<int>(changed.size()) - 1));
        } else if (!item.is_null()) {
            changed.push_back(item);
        }
        return changed;
    }
    if (const auto* flag = leaf.value.flag()) {
        return !*flag;
    }
    const auto base = leaf.value == Value(0) ? Value(1) : leaf.value;
    return item.is_null() ? scaled_value(base, field, dice.among(std::array{0.0, 0.5, 1.0, 2.0, 3.0, 10.0}))
                                .value_or(leaf.value)
                          : item;
}

} // namespace

Snapshot random_world(std::uint32_t seed) {
    return WorldMaker(seed).make();
}

Snapshot mutant_of(Snapshot content, std::uint32_t seed) {
    constexpr std::array kinds{"project", "fish",   "spots",  "gear",        "gear",   "quests", "quests",
                               "places",  "places", "bosses", "bait_tables", "rivals", "baits"};
    Picks dice(~seed);
    for (int left = dice.pick(1, 3); left > 0; --left) {
        const auto records = content.records(*find_kind(dice.among(kinds)));
        if (records.empty()) {
            continue;
        }
        const auto record = dice.among(records);
        auto fields = record->decoded();
        if (record->kind().single) {
            auto rules = project_rules(content);
            fields["rules"] = Value::Object{{"career", encode(CareerRules::table(), Slot::of(rules.career))}};
        }
        // What is written bears on a career more often than what is left at its default.
        auto leaves = leaves_of(dice.one_in(2) || record->kind().single ? fields : record->written(),
                                record->kind().table());
        std::erase_if(leaves, [](const Leaf& leaf) { return !bears_on_a_career(leaf); });
        if (!leaves.empty()) {
            const auto leaf = dice.among(leaves);
            content =
                content.with(assign(content, {record->key(), leaf.path, other_value(content, leaf, dice)}));
        }
    }
    return content;
}

} // namespace creel::test
