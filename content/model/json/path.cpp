#include "content/model/json/path.h"

#include <algorithm>

namespace creel {
namespace {

const Value* child(const Value& parent, const Path::Step& step) {
    if (const auto* key = std::get_if<std::string>(&step)) {
        return parent.find(*key);
    }
    const auto index = std::get<std::size_t>(step);
    const auto* items = parent.list();
    return items != nullptr && index < items->size() ? &(*items)[index] : nullptr;
}

Value& reach(Value& root, const Path& path) {
    Value* place = &root;
    for (const auto& step : path.steps()) {
        if (const auto* key = std::get_if<std::string>(&step)) {
            place = &(*place)[*key];
            continue;
        }
        if (place->list() == nullptr) {
            *place = place->is_null() ? Value::List{} : Value::List{*place};
        }
        auto& items = *place->list();
        const auto index = std::get<std::size_t>(step);
        place = index < items.size() ? &items[index] : &items.emplace_back();
    }
    return *place;
}

} // namespace

bool Path::starts_with(const Path& prefix) const {
    return std::ranges::mismatch(prefix.steps_, steps_).in1 == prefix.steps_.end();
}

Path Path::parent() const {
    Path shorter = *this;
    if (!empty()) {
        shorter.steps_.pop_back();
    }
    return shorter;
}

std::string Path::text() const {
    std::string text;
    for (const auto& step : steps_) {
        if (const auto* key = std::get_if<std::string>(&step)) {
            text.append(text.empty() ? "" : ".").append(*key);
        } else {
            text.append("[").append(std::to_string(std::get<std::size_t>(step))).append("]");
        }
    }
    return text;
}

Path Path::operator/(std::string_view key) const {
    Path longer = *this;
    longer.steps_.emplace_back(std::string(key));
    return longer;
}

Path Path::operator/(std::size_t index) const {
    Path longer = *this;
    longer.steps_.emplace_back(index);
    return longer;
}

const Value* value_at(const Value& root, const Path& path) {
    const Value* place = &root;
    for (const auto& step : path.steps()) {
        place = place != nullptr ? child(*place, step) : nullptr;
    }
    return place;
}

int line_at(const Value& root, const Path& path) {
    const auto* value = value_at(root, path);
    return value != nullptr ? value->line() : line_at(root, path.parent());
}

void set_value(Value& root, const Path& path, Value value) {
    reach(root, path) = std::move(value);
}

void erase_value(Value& root, const Path& path) {
    if (path.empty() || value_at(root, path) == nullptr) {
        return;
    }
    auto& parent = reach(root, path.parent());
    if (auto* items = parent.list()) {
        items->erase(items->begin() +
                     static_cast<std::ptrdiff_t>(std::get<std::size_t>(path.steps().back())));
    } else {
        parent.erase(std::get<std::string>(path.steps().back()));
    }
}

} // namespace creel
