#include "runtime/session/screens/cast/catch_list.h"

#include "runtime/core/inventory.h"
#include "runtime/words/quantity_words.h"

#include <algorithm>

namespace creel {

Element catch_list(const Context& context, bool shows_names) {
    struct Haul {
        Catch heaviest;
        int count = 0;
        std::int64_t worth = 0;
    };
    const auto& run = *context.game.run();
    std::vector<Haul> hauls;
    for (const auto& caught : run.cast().finished ? run.cast().landed : hooked_fish(run.cast())) {
        const auto known = std::ranges::find(hauls, caught.candidate,
                                             [](const Haul& haul) { return haul.heaviest.candidate; });
        auto& haul = known != hauls.end() ? *known : hauls.emplace_back();
        haul = {haul.count > 0 && haul.heaviest.weight_lb >= caught.weight_lb ? haul.heaviest : caught,
                haul.count + 1, haul.worth + price_of(run.plan(), run.cast(), caught)};
    }
    auto list = scrolling_list("catches");
    for (const auto& [heaviest, count, worth] : hauls) {
        const auto& fish = *run.plan().column.candidates[heaviest.candidate].fish;
        list.add(row(picture(context.pictures.of(fish.look), 40, 22),
                     text(Translation::fill(
                              "%1×%2", shows_names ? (fish.mythic ? "★ " : "") + fish.name + ' ' : "", count),
                          13)
                         .colour(fish.mythic ? gold : theme::text),
                     shows_names ? catch_badge(context, heaviest, 10) : Element(), box().grow(),
                     when(shows_names, text(context.game.is_in_career()
                                                ? context.tr("Worth %1", context.tr.grouped(worth))
                                                : points_text(context.tr, std::int64_t{fish.points} * count),
                                            12)
                                           .colour(theme::muted)
                                           .shrink(false)))
                     .gap(shows_names ? 6 : 3)
                     .height(25));
    }
    return when(!hauls.empty(), std::move(list));
}

Element catch_badge(const Context& context, const Catch& caught, float font_size) {
    const auto& game = context.game;
    if (!game.is_in_career()) {
        return {};
    }
    const auto& play = game.career_play();
    const auto& journal = game.stage() == Stage::result ? play.before().journal : play.career().journal;
    const auto known = journal.find(game.run()->plan().candidates()[caught.candidate].record->id());
    if (known != journal.end() && caught.weight_lb <= known->second.heaviest_lb) {
        return {};
    }
    auto words = text(known == journal.end() ? context.tr("New") : context.tr("Record"), font_size)
                     .bold()
                     .colour(theme::on_gold);
    words.look.is_in_capitals = true;
    return row(std::move(words))
        .id("badge")
        .padding(font_size / 2, 1)
        .fill(gold, font_size / 2)
        .shrink(false);
}

} // namespace creel
