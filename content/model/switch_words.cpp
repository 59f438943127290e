#include "content/model/switch_words.h"

#include "content/model/kinds/tile.h"
#include "content/model/name_of.h"

#include <algorithm>

namespace creel {
namespace {

Message trigger_words(const Snapshot& content, const Trigger& trigger) {
    // By event: one, and several.
    static constexpr std::array words{std::pair{phrase("one beat"), phrase("%1 (beat|beats)")},
                                      std::pair{phrase("one beat on %1"), phrase("%2 (beat|beats) on %1")},
                                      std::pair{phrase("one ram"), phrase("%1 (ram|rams)")},
                                      std::pair{phrase("one yank"), phrase("%1 (yank|yanks)")}};
    const auto& [one, several] = words.at(static_cast<std::size_t>(trigger.event));
    const auto pattern = trigger.count == 1 ? one : several;
    return trigger.event == Trigger::Event::tile
               ? Message(pattern, {name_of(content, Tile::kind(), trigger.tile), trigger.count})
               : Message(pattern, {trigger.count});
}

Message::Argument item_words(const Snapshot& content, const Field& field, const Value& item) {
    if (item.text() == nullptr) {
        return item.decimal().value_or(Decimal());
    }
    if (const auto choice = std::ranges::find(field.choices, *item.text(), &Choice::key);
        choice != field.choices.end()) {
        return choice->label;
    }
    return field.refers_to.empty() ? *item.text()
                                   : name_of(content, *find_kind(field.refers_to), *item.text());
}

Message change_words(const Snapshot& content, const Field& field, const Value& value) {
    if (field.key == "speed" && (value == Value(0) || value == Value(2))) {
        return value == Value(0) ? phrase("the fish cannot swim")
                                 : phrase("the fish dashes two cells a beat");
    }
    std::vector<Message::Argument> items;
    for (const auto& item : value.list() != nullptr ? *value.list() : Value::List{value}) {
        if (item != Value("")) {
            items.push_back(item_words(content, field, item));
        }
    }
    return items.empty() ? Message(phrase("its “%1” is empty"), {field.label})
                         : Message(phrase("its “%1” is %2"), {field.label, listed(items)});
}

Message switch_effects(const Snapshot& content, const Switch& own) {
    std::vector<Message::Argument> effects;
    effects.reserve(own.swaps.size());
    for (const auto& [from, to] : own.swaps) {
        effects.emplace_back(Message(phrase("%1 becomes %2"), {name_of(content, Tile::kind(), from),
                                                               name_of(content, Tile::kind(), to)}));
    }
    // The speed comes first, since it is the one that names the fish.
    const auto& fields = Temper::table().fields;
    for (const bool is_speed : {true, false}) {
        for (const auto& field : fields) {
            if (const auto* value = own.temper.written.find(field.key);
                value != nullptr && (field.key == "speed") == is_speed) {
                effects.emplace_back(change_words(content, field, *value));
            }
        }
    }
    return effects.empty() ? phrase("nothing changes") : listed(effects, effects.size());
}

} // namespace

Message switch_words(const Snapshot& content, const Switch& own) {
    const auto effects = switch_effects(content, own);
    Message words = own.starts_on ? Message(phrase("From the start, %1."), {effects})
                    : own.on ? Message(phrase("After %1, %2."), {trigger_words(content, *own.on), effects})
                             : Message(phrase("It never turns on. If it did, %1."), {effects});
    if (own.off) {
        words = {phrase("%1 After %2, that ends."), {words, trigger_words(content, *own.off)}};
    }
    if (own.off && own.on && own.starts_on) {
        words = {phrase("%1 After %2, it begins again."), {words, trigger_words(content, *own.on)}};
    }
    return words;
}

} // namespace creel
