#pragma once

#include "content/model/json/value.h"

#include <initializer_list>

namespace creel {

/// A place within a record, such as `layers[1].depth_ft`. The empty path is the whole record.
class Path {
public:
    using Step = std::variant<std::string, std::size_t>;

    static constexpr auto past_the_end = static_cast<std::size_t>(-1);

    Path() = default;
    Path(std::initializer_list<Step> steps) : steps_(steps) {}
    explicit Path(std::vector<Step> steps) : steps_(std::move(steps)) {}

    const std::vector<Step>& steps() const { return steps_; }
    bool empty() const { return steps_.empty(); }
    /// Whether the last step is a position in a list.
    bool is_item() const { return !empty() && std::holds_alternative<std::size_t>(steps_.back()); }
    bool starts_with(const Path& prefix) const;
    Path parent() const;
    std::string text() const;

    Path operator/(std::string_view key) const;
    Path operator/(std::size_t index) const;
    bool operator==(const Path&) const = default;

private:
    std::vector<Step> steps_;
};

/// Null where nothing is written.
const Value* value_at(const Value& root, const Path& path);

/// The line of the path's value, or of the nearest part around it that is written.
int line_at(const Value& root, const Path& path);

/// Writes a value, making the groups around it. A position past a list's end appends,
/// and a lone value where a list should be becomes its first item.
void set_value(Value& root, const Path& path, Value value);

/// Removes a member or a list's item, if it is there.
void erase_value(Value& root, const Path& path);

} // namespace creel
