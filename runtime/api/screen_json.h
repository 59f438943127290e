#pragma once

#include "content/model/json/value.h"
#include "runtime/api/stable_ids.h"
#include "runtime/session/screen.h"

namespace creel::api {

/// Turns a screen's elements into JSON, and holds the pictures that they name.
class ScreenJson {
public:
    /// It leaves out each field that has its default.
    Value of(const Element& root);
    /// Of the last screen, or null.
    const Image* picture(std::uint32_t id) const;

private:
    Value element_value(const Element& element);

    StableIds ids_;
    std::map<std::uint32_t, ImagePtr> pictures_;
};

} // namespace creel::api
