#include "runtime/words/quantity_words.h"

namespace creel {

std::string seconds_text(const Translation& tr, int milliseconds) {
    return tr("%1 s", tr.fixed(milliseconds / 1000.0, 1));
}

std::string points_text(const Translation& tr, std::int64_t count) {
    return count == 1 ? tr("1 point") : tr("%1 points", count);
}

std::string pounds_text(const Translation& tr, Decimal weight) {
    const auto step = weight >= 1_dec ? 100 : 1;
    return tr("%1 lb", tr.number({(weight.thousandths + (step / 2)) / step * step}));
}

} // namespace creel
