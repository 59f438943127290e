#pragma once

// What a kind's .cpp needs to declare its table. Nothing else includes this.

#include "content/model/common.h"
#include "content/model/schema/encode.h"
#include "content/model/schema/overrides.h"
#include "content/model/values/chance.h"
#include "content/model/values/colour.h"
#include "content/model/values/dice.h"
#include "content/model/values/scaled.h"

#include <array>
#include <map>
#include <type_traits>

namespace creel {
namespace detail {

template <class Pointer>
struct MemberOf;
template <class Struct, class Stored>
struct MemberOf<Stored Struct::*> {
    using Owner = Struct;
    using Type = Stored;
};

template <class Stored>
constexpr void describe(Field& row, std::type_identity<Stored> /*type*/) {
    if constexpr (std::is_same_v<Stored, bool>) {
        row.shape = Shape::flag;
    } else if constexpr (std::is_same_v<Stored, int>) {
        row.shape = Shape::whole;
    } else if constexpr (std::is_same_v<Stored, Decimal>) {
        row.shape = Shape::decimal;
    } else if constexpr (std::is_same_v<Stored, Range>) {
        row.shape = Shape::range;
    } else if constexpr (std::is_same_v<Stored, Colour>) {
        row.shape = Shape::colour;
    } else if constexpr (std::is_same_v<Stored, Cell>) {
        row.shape = Shape::cell;
    } else if constexpr (std::is_same_v<Stored, Chance>) {
        row.shape = Shape::chance;
    } else if constexpr (std::is_same_v<Stored, Dice>) {
        row.shape = Shape::dice;
    } else if constexpr (std::is_same_v<Stored, Value>) {
        row.shape = Shape::raw;
    } else if constexpr (std::is_same_v<Stored, Scaled>) {
        row.shape = Shape::scaled;
    } else if constexpr (std::is_same_v<Stored, std::string>) {
        row.shape = row.refers_to.empty() ? Shape::text : Shape::reference;
        row.shape = row.id_prefixes.empty() ? row.shape : Shape::choice_or_reference;
    } else if constexpr (std::is_enum_v<Stored>) {
        row.shape = Shape::choice;
        row.chosen = [](Slot choice) { return static_cast<std::size_t>(choice.as<Stored>()); };
        row.choose = [](Slot choice, std::size_t index) { choice.as<Stored>() = static_cast<Stored>(index); };
    } else {
        row.shape = Shape::group;
        row.table = &Stored::table;
    }
}

template <class Group>
constexpr void describe(Field& row, std::type_identity<Overrides<Group>> /*type*/) {
    row.shape = Shape::overrides;
    row.table = &Group::table;
    row.overridden = [](Slot overrides) -> Value& { return overrides.as<Overrides<Group>>().written; };
}

template <class Item>
constexpr void describe(Field& row, std::type_identity<std::vector<Item>> /*type*/) {
    using List = std::vector<Item>;
    describe(row, std::type_identity<Item>{});
    row.is_list = true;
    row.item_count = [](Slot list) { return list.as<List>().size(); };
    row.keep_items = [](Slot list, std::size_t count) { list.as<List>().resize(count); };
    row.item = [](Slot list, std::size_t index) {
        auto& items = list.as<List>();
        return Slot::of(index < items.size() ? items[index] : items.emplace_back());
    };
}

template <class Item>
constexpr void describe(Field& row, std::type_identity<std::optional<Item>> /*type*/) {
    using Optional = std::optional<Item>;
    describe(row, std::type_identity<Item>{});
    row.is_optional = true;
    row.item_count = [](Slot slot) -> std::size_t { return slot.as<Optional>() ? 1 : 0; };
    row.keep_items = [](Slot slot, std::size_t count) {
        if (count == 0) {
            slot.as<Optional>().reset();
        }
    };
    row.item = [](Slot slot, std::size_t /*index*/) {
        auto& held = slot.as<Optional>();
        return Slot::of(held ? *held : held.emplace());
    };
}

template <class Item>
constexpr void describe(Field& row, std::type_identity<std::map<std::string, Item>> /*type*/) {
    using Dictionary = std::map<std::string, Item>;
    describe(row, std::type_identity<Item>{});
    row.is_dictionary = true;
    row.keys = [](Slot dictionary) {
        std::vector<std::string> keys;
        for (const auto& entry : dictionary.as<Dictionary>()) {
            keys.push_back(entry.first);
        }
        return keys;
    };
    row.entry = [](Slot dictionary, const std::string& key) {
        return Slot::of(dictionary.as<Dictionary>()[key]);
    };
    row.drop_entry = [](Slot dictionary, const std::string& key) { dictionary.as<Dictionary>().erase(key); };
}

} // namespace detail

/// The row for a struct's member. Name the `Owner` when it inherits the member.
template <auto Member, class Owner = typename detail::MemberOf<decltype(Member)>::Owner>
consteval Field field(const FieldSpec& spec) {
    Field row{spec};
    row.reach = [](Slot owner, std::string_view /*key*/) { return Slot::of(owner.as<Owner>().*Member); };
    detail::describe(row, std::type_identity<typename detail::MemberOf<decltype(Member)>::Type>{});
    return row;
}

template <class Owner>
consteval Field name_field() {
    return field<&Common::name, Owner>({.key = "name",
                                        .label = phrase("Name"),
                                        .help = phrase("What players see it called."),
                                        .for_players = true});
}

template <class Owner>
consteval Field description_field() {
    return field<&Common::description, Owner>({.key = "description",
                                               .label = phrase("Description"),
                                               .help = phrase("A line or two that players can read."),
                                               .style = TextStyle::paragraph,
                                               .for_players = true});
}

template <class Owner>
consteval Field tags_field() {
    return field<&Common::tags, Owner>({.key = "tags",
                                        .label = phrase("Tags"),
                                        .help = phrase("Words of your own, to find and group records by."),
                                        .takes_lone_item = true,
                                        .career = true,
                                        .was_unknown = true,
                                        .heading = phrase("For your team")});
}

template <class Owner>
consteval Field note_field() {
    return field<&Common::note, Owner>({.key = "note",
                                        .label = phrase("Note"),
                                        .help = phrase("For your team. It stays out of packs."),
                                        .style = TextStyle::paragraph,
                                        .career = true,
                                        .was_unknown = true,
                                        .for_the_team = true});
}

/// A kind's own rows, between those that every record has.
template <class Owner, class... Rows>
consteval auto record_fields(const Rows&... own) {
    return std::array{
        name_field<Owner>(),
        description_field<Owner>(),
        own...,
        field<&Common::custom, Owner>(
            {.key = "custom",
             .label = phrase("Custom fields"),
             .help = phrase("The values of the fields that custom_fields declares for this kind."),
             .career = true,
             .was_unknown = true}),
        tags_field<Owner>(),
        note_field<Owner>(),
        field<&Common::draft, Owner>(
            {.key = "draft",
             .label = phrase("Draft"),
             .help = phrase(
                 "A draft plays in the editor, but stays out of packs, and its problems block nothing.")}),
        field<&Common::former_ids, Owner>(
            {.key = "former_ids",
             .label = phrase("Former ids"),
             .help = phrase("Ids that it had before. Renaming keeps them for saved games."),
             .style = TextStyle::id})};
}

template <class Owner>
const Table& table_for(std::span<const Field> fields) {
    static const Table table = [fields] {
        Table made{.fields = fields, .make = [] {
                       const auto owner = std::make_shared<Owner>();
                       return Instance{owner, Slot::of(*owner)};
                   }};
        made.defaults = encode(made, made.make().slot);
        return made;
    }();
    return table;
}

} // namespace creel
