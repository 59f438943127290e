#pragma once

#include "content/model/kind.h"

namespace creel {

enum class CustomType : std::uint8_t { text, number, yes_no, choice, reference };

/// A field that a studio declares for a kind.
struct CustomField {
    static constexpr Range widest{Decimal::whole(-1'000'000'000), 1'000'000'000_dec};

    std::string key;
    CustomType type = CustomType::text;
    std::string label;
    std::string help;
    Decimal min = widest.min;
    Decimal max = widest.max;
    std::vector<std::string> choices;
    std::string refers_to;
    bool translated = false;

    /// What keeps it from being a field, and the key at which that lies. `earlier` are those before it.
    std::optional<std::pair<std::string_view, Message>> fault(std::span<const CustomField> earlier) const;
    static const Table& table();
};

/// A project's `custom_fields`.
struct CustomFields {
    std::vector<CustomField> places, spots, bosses, fish, tiles, baits, bait_tables, gear, conditions, rivals,
        quests, bait_types, gear_slots, seasons, weather;

    std::span<const CustomField> of(const Kind& kind) const;
    static const Table& table();
};

} // namespace creel
