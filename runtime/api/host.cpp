#include "runtime/api/host.h"

#include "content/model/json/json_reader.h"

namespace creel::api {
namespace {

std::optional<std::string> answer_of(const char* (*callback)(void*, const char*), void* context,
                                     const std::string& asked) {
    const auto* answer = callback != nullptr ? callback(context, asked.c_str()) : nullptr;
    return answer != nullptr ? std::optional<std::string>(answer) : std::nullopt;
}

} // namespace

std::optional<std::string> Host::read(const std::string& key) const {
    if (has_storage()) {
        return answer_of(callbacks_.read, callbacks_.context, key);
    }
    const auto found = memory_.find(key);
    return found != memory_.end() ? std::optional(found->second) : std::nullopt;
}

Result<> Host::write(const std::string& key, const std::optional<std::string>& text) {
    if (has_storage()) {
        if (const auto* reason =
                callbacks_.write(callbacks_.context, key.c_str(), text ? text->c_str() : nullptr)) {
            return tl::unexpected(Failure{.message = {{"%1"}, {reason}}});
        }
    } else if (text) {
        memory_[key] = *text;
    } else {
        memory_.erase(key);
    }
    return {};
}

Value Host::read_value(const std::string& key) const {
    const auto json = read_json(read(key).value_or(""));
    return json ? json->root : Value();
}

std::string Host::date_words(const std::string& moment) const {
    return answer_of(callbacks_.date_words, callbacks_.context, moment)
        .value_or(moment.substr(0, moment.find('T')));
}

std::string Host::language_name(const std::string& code) const {
    return answer_of(callbacks_.language_name, callbacks_.context, code).value_or(code);
}

void Host::tell(std::string_view type, const Value& fields) {
    Value::Object event{{"type", type}};
    if (const auto* more = fields.object()) {
        event.insert(event.end(), more->begin(), more->end());
    }
    events_.emplace_back(std::move(event));
}

} // namespace creel::api
