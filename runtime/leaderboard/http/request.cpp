#include "runtime/leaderboard/http/request.h"

#include <charconv>

namespace creel::leaderboard {

std::string Request::header(std::string_view name) const {
    std::string joined;
    for (const auto& [key, value] : headers) {
        if (QLatin1String(QByteArrayView(key))
                .compare(QLatin1String(QByteArrayView(name)), Qt::CaseInsensitive) == 0) {
            joined.append(joined.empty() ? "" : ", ").append(value);
        }
    }
    return joined;
}

std::optional<std::int64_t> natural_number(std::string_view text) {
    std::int64_t number = 0;
    const auto* const end = std::to_address(text.end());
    const auto read = std::from_chars(std::to_address(text.begin()), end, number);
    return read.ec == std::errc() && read.ptr == end && !text.starts_with('-') ? std::optional(number)
                                                                               : std::nullopt;
}

} // namespace creel::leaderboard
