#include "runtime/session/screens/forms/link_overlay.h"

namespace creel {

void LinkOverlay::set_status(LinkStatus status) {
    is_touched_ = is_touched_ && status.pair;
    status_ = std::move(status);
}

void LinkOverlay::announce(Message news) {
    news_ = std::move(news);
    seconds_left_ = 2.5;
}

Element LinkOverlay::build(const Context& context) {
    if (!status_) {
        return {};
    }
    const auto& tr = context.tr;
    if (status_->has_content && !status_->pair) {
        return when(is_announcing() || !status_->is_linked,
                    column(text(tr(is_announcing() ? news_ : status_->words), 11))
                        .id("link_news")
                        .padding(10, 6)
                        .most_width(context.size.x - 20)
                        .fill({{status_->is_linked ? 0x1d6b4aU : 0x805018U}, 0xf0}, 4)
                        .at(corner::top, {0, -4}));
    }
    const auto send = [this, pair = status_->pair] {
        if (pair) {
            pair(std::string(code_));
        }
    };
    auto code = field("code", code_,
                      [this](const std::string& typed) {
                          code_ = typed;
                          is_touched_ = true;
                      })
                    .current(!is_touched_)
                    .grow();
    code.look.is_in_capitals = true;
    auto body =
        column(text(tr(status_->words), 12).lines(6),
               when(status_->pair != nullptr,
                    row(std::move(code), button("pair", tr("Pair"), send, {tr("Enter"), true})).gap(6)))
            .gap(8);
    auto form = dialog("link_form", context.size, tr("Live link"), std::move(body)).key("Enter", send);
    form.look.fill = status_->has_content ? form.look.fill : Colour{0x0b2436};
    return form;
}

} // namespace creel
