#pragma once

#include "content/model/json/value.h"

namespace creel::api {

// Each gives a member of an object, or else the fallback.

inline bool flag_in(const Value& object, std::string_view key, bool fallback = false) {
    const auto* member = object.find(key);
    return member != nullptr && member->flag() != nullptr ? *member->flag() : fallback;
}

/// It is held within `most` of 0.
double number_in(const Value& object, std::string_view key, double most);

} // namespace creel::api
