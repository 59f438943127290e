#include "runtime/words/quantity_words.h"

namespace creel {

std::string seconds_text(const Translation& tr, int milliseconds) {
    return tr("%1 s", tr.fixed(milliseconds / 1000.0, 1));
}

std::string points_text(const Translation& tr, std::int64_t count) {
    return tr("%1 (point|points)", count);
}

std::string weight_text(const Translation& tr, const Snapshot& content, Decimal weight_lb) {
    const auto unit = ShownUnit::of(content, in_pounds);
    const auto weight = unit.shown(weight_lb);
    const auto step = weight >= 1_dec ? 100 : 1;
    return Translation::fill("%1 %2", tr.number({(weight.thousandths + (step / 2)) / step * step}),
                             tr(unit.name));
}

std::string depth_text(const Translation& tr, const Snapshot& content, Decimal depth_ft, Decimal step) {
    const auto unit = ShownUnit::of(content, in_feet);
    return Translation::fill(
        "%1 %2", tr.number({unit.shown(depth_ft).thousandths / step.thousandths * step.thousandths}),
        tr(unit.name));
}

std::string band_text(const Translation& tr, const Snapshot& content, Range band_ft, Decimal bottom_ft) {
    const auto top = ShownUnit::of(content, in_feet).shown(band_ft.min);
    return tr.number({top.thousandths / 100 * 100}) + "–" +
           depth_text(tr, content, std::min(band_ft.max, bottom_ft));
}

} // namespace creel
