#pragma once

#include "content/model/findings/failure.h"
#include "runtime/api/creel.h"

#include <map>
#include <utility>

namespace creel::api {

/// The program that runs a game through the C API: its storage, and the events that wait for it.
class Host {
public:
    explicit Host(const CreelHost* callbacks) : callbacks_(callbacks != nullptr ? *callbacks : CreelHost{}) {}

    std::optional<std::string> read(const std::string& key) const;
    /// None removes the key.
    Result<> write(const std::string& key, const std::optional<std::string>& text);
    /// Null if there is none, or if it is no JSON.
    Value read_value(const std::string& key) const;

    std::string date_words(const std::string& moment) const;
    std::string language_name(const std::string& code) const;

    /// `fields` may be null.
    void tell(std::string_view type, const Value& fields = {});
    Value::List take_events() { return std::exchange(events_, {}); }

private:
    bool has_storage() const { return callbacks_.read != nullptr && callbacks_.write != nullptr; }

    CreelHost callbacks_;
    /// For a host that has no storage.
    std::map<std::string, std::string> memory_;
    Value::List events_;
};

} // namespace creel::api
