#include "runtime/leaderboard/guest_name.h"

#include "runtime/replay/plain_text.h"

#include <QString>

namespace creel {

tl::expected<std::string, Message> guest_name(const std::string& typed) {
    // Composing a long run of marks takes quadratic time.
    constexpr std::size_t hopeless = 1000;
    const auto text = QString::fromStdString(typed);
    return plain_name(
        (typed.size() > hopeless ? text : text.normalized(QString::NormalizationForm_C)).toStdString(),
        [](char32_t letter) { return QChar::isMark(letter); });
}

} // namespace creel
