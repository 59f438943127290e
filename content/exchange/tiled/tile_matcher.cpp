#include "content/exchange/tiled/tile_matcher.h"

#include "content/exchange/tiled/format/node.h"
#include "content/model/id.h"
#include "content/model/kinds/tile.h"
#include "content/model/limits.h"

#include <algorithm>

namespace creel::tiled {
namespace {

constexpr std::string_view origin_opening = "From Tiled: ";

/// The description of a record that is made for a tile without a class. The next import finds it by this, so
/// it is never translated.
std::string origin_of(const TiledTile& tile) {
    return std::string(origin_opening) + "tile " + std::to_string(tile.number) + " of " + tile.tileset +
           " (" + (tile.picture.empty() ? "no image" : tile.picture) + ").";
}

std::string id_for(const std::string& name, std::string_view fallback) {
    auto letters = QString::fromStdString(name).normalized(QString::NormalizationForm_KD);
    return id_from_name(letters.removeIf([](QChar letter) { return letter.isMark(); }).toStdString(),
                        fallback);
}

/// The first choice of id, then the second and so on.
std::string nth_id(const TiledTile& tile, int choice) {
    auto ending = tile.names.empty() ? "_" + std::to_string(tile.number) : std::string();
    ending += choice > 1 ? "_" + std::to_string(choice) : std::string();
    const auto stem =
        id_fault(tile.names) ? id_for(tile.names.empty() ? tile.tileset : tile.names, "tile") : tile.names;
    return stem.substr(0, limits::id_length - ending.size()) + ending;
}

Value typed(const Field& field, const Value& property) {
    const auto word = folded(spelling(property));
    if (field.shape == Shape::reference) {
        return spelling(property);
    }
    if (field.shape == Shape::choice) {
        return word.isEmpty() ? Value(field.choices.front().key) : Value(word.toStdString());
    }
    if (word == u"true" || word == u"false") {
        return word == u"true";
    }
    const auto number = parse_decimal(spelling(property));
    return number && number->exact ? Value(number->value) : property;
}

/// A tile with no class has no terrain either, and a map of them would be one flat colour.
std::string tint_of(const TiledTile& tile) {
    const auto spread = (tile.number + static_cast<std::uint32_t>(tile.tileset.size())) * 0x9E3779B1U;
    return QStringLiteral("#%1")
        .arg(0x304050U + ((spread >> 8U) & 0x7F7F7FU), 6, 16, QChar('0'))
        .toStdString();
}

} // namespace

TileMatcher::TileMatcher(const Snapshot& content) {
    for (const auto& record : content.records(Tile::kind())) {
        index(record);
    }
}

void TileMatcher::index(const RecordPtr& record) {
    by_id_[record->id()] = record;
    for (const auto& id : record->common().former_ids) {
        by_id_.try_emplace(id, record);
    }
    by_folded_id_.emplace(folded(record->id()), record->id());
    by_folded_name_.emplace(folded(record->name()), record->id());
    if (const auto& description = record->common().description; description.starts_with(origin_opening)) {
        by_origin_.try_emplace(description, record->id());
    }
}

std::vector<std::string> TileMatcher::find(const TiledTile& tile) const {
    return tile.names.empty() ? find_unnamed(tile) : find_named(tile.names);
}

std::vector<std::string> TileMatcher::find_named(const std::string& name) const {
    if (const auto exact = by_id_.find(name); exact != by_id_.end()) {
        return {exact->second->id()};
    }
    const auto key = folded(name);
    for (const auto* index : {&by_folded_id_, &by_folded_name_}) {
        std::vector<std::string> ids;
        for (auto [at, end] = index->equal_range(key); at != end; ++at) {
            // Names of punctuation alone, such as # and *, all fold to nothing.
            if (!key.isEmpty() || by_id_.at(at->second)->name() == name) {
                ids.push_back(at->second);
            }
        }
        if (!ids.empty()) {
            return ids;
        }
    }
    const auto former = by_id_.find(key.toStdString());
    return former != by_id_.end() ? std::vector{former->second->id()} : std::vector<std::string>();
}

std::vector<std::string> TileMatcher::find_unnamed(const TiledTile& tile) const {
    // A designer may have added to it.
    const auto origin = origin_of(tile);
    if (const auto same = by_origin_.lower_bound(origin);
        same != by_origin_.end() && same->first.starts_with(origin)) {
        return {same->second};
    }
    // One whose description was rewritten is known by the id that it was given.
    for (int choice = 1;; ++choice) {
        const auto found = by_id_.find(nth_id(tile, choice));
        if (found == by_id_.end()) {
            return {};
        }
        const auto& record = found->second;
        if (!record->common().description.starts_with(origin_opening) &&
            std::ranges::count(made_, record) == 0) {
            return {record->id()};
        }
    }
}

Value TileMatcher::value_of(const Field& field, const Value& property) const {
    const std::string name(spelling(property));
    if (field.refers_to != Tile::kind().key || name.empty()) {
        return typed(field, property);
    }
    const auto ids = find_named(name);
    return ids.size() == 1 ? ids.front() : nth_id({.names = name}, 1);
}

std::string TileMatcher::make(const TiledTile& tile) {
    int choice = 1;
    while (by_id_.contains(nth_id(tile, choice))) {
        ++choice;
    }
    const RecordKey key{&Tile::kind(), nth_id(tile, choice)};
    Value fields = Value::Object();
    if (tile.names.empty()) {
        fields["description"] = origin_of(tile);
        fields["look"]["colour"] = tint_of(tile);
    } else if (folded(tile.names).toStdString() != key.id && tile.names != key.id) {
        fields["name"] = tile.names;
    }
    for (const auto& field : Tile::table().fields) {
        const auto* property = is_tile_property(field) ? tile.properties.find(field.key) : nullptr;
        if (property == nullptr) {
            continue;
        }
        fields[field.key] = value_of(field, *property);
        if (const auto tried = Record::make(key, fields); !tried->flaws().empty()) {
            rejected_.push_back({phrase("%1 does not take a property of its tile. %2"),
                                 {key.text(), tried->flaws().front().message}});
            fields.erase(field.key);
        }
    }
    index(made_.emplace_back(Record::make(key, fields)));
    return key.id;
}

std::vector<Message> TileMatcher::differences(const TiledTile& tile, const std::string& id) const {
    const auto shown = [](const Value& value) {
        return value.flag() == nullptr ? spelling(value) : *value.flag() ? "true" : "false";
    };
    std::vector<Message> messages;
    for (const auto& field : Tile::table().fields) {
        const auto* property = is_tile_property(field) ? tile.properties.find(field.key) : nullptr;
        if (property == nullptr) {
            continue;
        }
        if (const auto own = *record(id)->decoded().find(field.key); own != value_of(field, *property)) {
            messages.push_back(
                {phrase(
                     "In Tiled, a tile of %1 has %2 set to %3, but the record has %4 and stays so. If Tiled is right, edit the record."),
                 {record(id)->key().text(), field.key, in_quotes(shown(*property)), in_quotes(shown(own))}});
        }
    }
    return messages;
}

bool is_tile_property(const Field& field) {
    constexpr std::array shapes{Shape::flag, Shape::whole, Shape::choice, Shape::reference};
    return std::ranges::count(shapes, field.shape) > 0 && !field.is_list && field.key != "draft";
}

} // namespace creel::tiled
