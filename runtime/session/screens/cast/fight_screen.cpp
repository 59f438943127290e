#include "runtime/session/screens/cast/fight_screen.h"

#include "content/model/kinds/tile.h"
#include "runtime/analysis/bosses/fight_words.h"
#include "runtime/session/screens/cast/fight_meters.h"
#include "runtime/session/screens/cast/forecast_words.h"
#include "runtime/session/screens/cast/pause_panel.h"
#include "runtime/session/screens/cast/switch_cards.h"
#include "runtime/session/screens/forms/options_menu.h"

#include <glm/common.hpp>

#include <array>

namespace creel {
namespace {

/// Beside the board, in a wide window.
constexpr float cards_width = 176;

constexpr float meters_height = 80;

float pad_height(const Context& context) {
    return context.size.y > 600 ? 62 : 48;
}

Element board_room(const Context& context, float cards_height, bool is_coached) {
    const auto below = pad_height(context) + (is_coached ? 68.F : 24.F);
    if (!context.is_landscape()) {
        return scene_room(context.size, meters_height + std::min(cards_height, context.size.y / 3), below);
    }
    const auto left = cards_height > 0 ? cards_width + 8 : 0;
    // The board stays in the middle while there is room for that.
    const auto right = std::clamp(context.size.x - left - (1.2F * context.size.y), 0.F, left);
    return scene_room({context.size.x - left - right, context.size.y}, meters_height, below)
        .at(corner::top_left, {left, meters_height});
}

bool offers_wait(const Context& context) {
    return context.game.run()->plan().pace.turn_based ||
           is_coached(context.game, context.preferences.settings());
}

struct PadFace {
    std::string key;
    std::string sign;
    std::string label;
    /// In place of the key and the sign, while the rod rests.
    std::string resting;
    bool is_ready = true;
    bool is_chosen = false;
};

Element fight_pad(std::string id, const PadFace& face, Vec2 size, Element::Action action) {
    const auto width = size.x;
    const bool is_tall = size.y > 50;
    const auto ink = face.is_chosen ? theme::on_gold : face.is_ready ? theme::text : theme::muted;
    const auto ground = face.is_chosen ? gold : face.is_ready ? theme::button : theme::inset;
    const bool rests = !face.resting.empty();
    auto shown = stack(when(!rests, text(face.key, face.key.size() > 2 ? 10.F : 13.F)
                                        .id(key_hint_id)
                                        .bold()
                                        .colour(face.is_ready && !face.is_chosen ? gold : ink)
                                        .at(corner::top_left, {5, 3})),
                       text(rests ? face.resting : face.sign, rests     ? 12.F
                                                              : is_tall ? 24.F
                                                                        : 18.F)
                           .bold()
                           .colour(ink)
                           .centred_at(corner::top, {0, is_tall ? 18.F : 12.F}),
                       text(face.label, width < 56 ? 9.F : 11.F)
                           .colour(ink)
                           .lines(2)
                           .text_align(Align::centre)
                           .width(width - 2)
                           .centred_at(corner::bottom, {0, is_tall ? -16.F : -14.F}))
                     .size(width, size.y)
                     .fill(ground, 8);
    auto pad = pressable(std::move(shown), std::move(id), face.label, std::move(action));
    pad.kind = Element::Kind::pad;
    return pad;
}

/// What is said when nothing has been asked.
std::string standing_advice(const Translation& tr, const Game& game, const FightSetup& fight,
                            const FightProgress& fight_progress) {
    constexpr int beats_of_teaching = 4;
    if (const auto& career = game.career_play().career();
        game.is_in_career() && career.tier == 1 && !career.journal.empty() && fight_progress.beats < 2) {
        return fight.points.empty() ? tr("The arrow is its next move. Tap a cell for its name")
                                    : tr("A letter blocks that cell. Press it again to lift the block");
    }
    if (fight_progress.beats >= beats_of_teaching || game.is_in_career()) {
        return fight_progress.state.snag > 0 ? tr("Keep it off the cells with a ✕, and the meter falls")
                                             : std::string();
    }
    // Blocks come early, since a fight may turn on its first one.
    const bool has_blocks = !fight.points.empty();
    const auto drain = tr("Each patch of water drains the stamina that it shows");
    const std::array lessons{tr("The arrow is its next move. Tap a cell for its name"),
                             has_blocks ? tr("A letter blocks that cell. Press it again to lift the block")
                                        : drain,
                             fight.yanks == YankSet() ? tr("With no rod, you cannot yank")
                                                      : tr("A yank changes its move, then must rest"),
                             has_blocks ? drain : tr("On framed tiles it rests, and may recover")};
    return lessons.at(static_cast<std::size_t>(fight_progress.beats));
}

} // namespace

FightScreen::FightScreen(Game& game)
    : game_(game), events_(game.happened.connect([this](const Event& event) {
          if (event.type == Event::Type::fight) {
              combo_.reset();
          }
          if (event.type == Event::Type::intent || event.type == Event::Type::fight) {
              refusal_.reset();
              asked_.reset();
              lesson_.reset();
          }
      })) {}

Element FightScreen::build(const Context& context) {
    const auto& tr = context.tr;
    const auto* fight_progress = game_.fight_progress();
    const auto width = context.size.x - 12;
    const auto* fought =
        fight_progress != nullptr ? &current_fight(game_.run()->plan(), game_.run()->cast()) : nullptr;
    const auto cards_height = fought != nullptr ? switch_cards_height(*fought) : 0;
    const auto& settings = context.preferences.settings();
    if (!awaits_pupil(game_, settings)) {
        lesson_.reset();
    } else if (!lesson_ && fought != nullptr) {
        lesson_ = lesson_for(context, *fought, *fight_progress);
    }
    auto screen = stack(board_room(context, cards_height, is_coached(game_, settings))).id("fight");
    auto under_meters = row().id("corner").gap(6).align(Align::start).justify(Align::end);
    auto top = column().id("top").gap(6).width(std::min(width, 420.F)).at(corner::top, {0, 5});
    auto bottom = column().id("bottom").gap(3).width(width).at(corner::bottom, {0, -6});
    const auto say = [&bottom](std::string words) {
        const bool says_any = !words.empty();
        bottom.add(when(
            says_any,
            row(row(text(std::move(words), 13).id("advice").announced().lines(3).text_align(Align::centre))
                    .padding(10, 3)
                    .fill({theme::night, 0xd0}, 10)
                    .shrink())
                .id("saying")
                .justify(Align::centre)));
    };
    if (fight_progress != nullptr) {
        const auto& fight = *fought;
        for (std::size_t point = 0; point < fight.points.size(); ++point) {
            screen.add(with_look(block_point(context, fight, *fight_progress, point), Action::block(point)));
        }
        top.add(fight_meters(context, fight, *fight_progress).id("meters"));
        if (auto cards = switch_cards(context, fight, fight_progress->state); context.is_landscape()) {
            screen.add(std::move(cards).width(cards_width).at(corner::top_left, {6, meters_height + 6}));
        } else {
            under_meters.add(std::move(cards).grow());
        }
        if (const auto forecast = Forecast::of(fight, *fight_progress, considered());
            forecast && forecast->is_considered) {
            say(combo_ ? advice(tr, fight, *fight_progress) : "");
            bottom.add(forecast_tags(context, fight, *fight_progress, *forecast));
        } else {
            say(advice(tr, fight, *fight_progress));
        }
        bottom.add(lesson_card(context));
        bottom.add(pads(context, fight, *fight_progress));
        bind_keys(context, screen, fight);
    } else {
        say(tr("Waiting for a bite…"));
        bottom.add(box().height(pad_height(context)));
    }
    if (context.size.x > 560) {
        screen.add(pause_button(context).at(corner::top_right, {-6, 5}));
    } else {
        under_meters.add(pause_button(context));
    }
    top.add(std::move(under_meters));
    screen.add(std::move(top));
    screen.add(std::move(bottom));
    return screen;
}

std::optional<Action> FightScreen::considered() const {
    if (game_.is_watching() || game_.is_paused()) {
        return std::nullopt;
    }
    if (!combo_ || !looked_at_ || !looked_at_->is_yank()) {
        return looked_at_;
    }
    return combo_->empty() ? std::nullopt : std::optional(Action::combo(combo_->front(), looked_at_->first));
}

Element FightScreen::with_look(Element pad, const Action& action) {
    pad.on_look = [this, action](bool looks) { looked_at_ = looks ? std::optional(action) : std::nullopt; };
    // Against the clock, a touch cannot wait to see whether it is a tap.
    pad.can_be_held = game_.run()->plan().pace.turn_based;
    if (lesson_ && lesson_->action == action) {
        pad.look.border = gold;
        pad.look.border_width = 4;
        pad.is_current = true;
    } else if (lesson_) {
        pad.look.opacity = 0.6F;
    }
    return pad;
}

void FightScreen::yank(Yank kind, Device device) {
    const auto& yanks = current_fight(game_.run()->plan(), game_.run()->cast()).yanks;
    if (kind == Yank::combo && yanks.has(kind)) {
        combo_ = combo_ ? std::nullopt : std::optional(std::vector<Yank>());
    } else if (!combo_ || !combines(kind) || !yanks.has(kind)) {
        take(Action::yank(kind), device);
    } else if (combo_->empty()) {
        combo_->push_back(kind);
    } else if (combo_->front() == kind) {
        combo_->clear();
    } else {
        take(Action::combo(combo_->front(), kind), device);
    }
}

void FightScreen::take(const Action& action, Device device) {
    combo_.reset();
    asked_.reset();
    refusal_ = game_.act(action, device);
}

void FightScreen::bind_keys(const Context& context, Element& screen, const FightSetup& fight) {
    if (game_.is_watching()) {
        return;
    }
    for (const auto kind : all_yanks) {
        screen.bind(std::to_string(static_cast<int>(kind) + 1), [this, kind] { yank(kind, Device::key); });
    }
    for (std::size_t point = 0; point < fight.points.size(); ++point) {
        screen.bind(block_point_name(point), [this, point] { take(Action::block(point), Device::key); });
    }
    if (offers_wait(context) && !game_.is_paused()) {
        screen.bind("Space", [this] { take(Action::wait(), Device::key); });
    }
    if (combo_) {
        screen.bind("Escape", [this] { combo_.reset(); });
    }
}

/// It shows the way that the yank would pull now.
Element FightScreen::yank_pad(const Context& context, const FightSetup& fight,
                              const FightProgress& fight_progress, Yank kind, float width) {
    constexpr std::array arrows{"↑", "→", "↓", "←", "■"};
    const auto& tr = context.tr;
    const auto* first = combo_ && !combo_->empty() ? &combo_->front() : nullptr;
    const auto cell = first != nullptr ? act(fight, fight_progress.state, fight_progress.intent,
                                             Action::combo(*first, Yank::cancel))
                                             .state.cell
                                       : fight_progress.state.cell;
    const bool was_taken = fight_progress.action && fight_progress.action->is_yank() &&
                           (fight_progress.action->first == kind ||
                            (fight_progress.action->type == Action::Type::combo &&
                             (kind == Yank::combo || kind == fight_progress.action->second)));
    const bool is_ready = fight_progress.part == FightProgress::Part::beats && !fight_progress.action &&
                          fight_progress.state.cooldown == 0;
    const auto number = std::to_string(static_cast<int>(kind) + 1);
    const bool is_shrugged = kind != Yank::combo && temper_of(fight, fight_progress.state).immune.has(kind);
    const PadFace face{
        .key = key_words(context, number),
        .sign = kind == Yank::combo
                    ? "✚"
                    : arrows.at(static_cast<std::size_t>(yank_step(*fight.board, cell, kind))),
        .label = tr(choice_of(kind).label),
        .resting = is_shrugged                         ? tr("Immune")
                   : fight_progress.state.cooldown > 0 ? tr("in %1", fight_progress.state.cooldown)
                                                       : "",
        .is_ready = is_ready && !is_shrugged && (!combo_ || kind <= Yank::combo),
        .is_chosen = was_taken || (combo_ && (kind == Yank::combo || (first != nullptr && *first == kind)))};
    return fight_pad("yank" + number, face, {width, pad_height(context)},
                     [this, kind] { yank(kind, Device::pointer); });
}

Element FightScreen::pads(const Context& context, const FightSetup& fight,
                          const FightProgress& fight_progress) {
    constexpr float gap = 4;

    const auto count =
        std::ranges::count_if(all_yanks, [&fight](Yank kind) { return fight.yanks.has(kind); }) +
        (offers_wait(context) ? 1 : 0);
    const auto width =
        std::min(104.F, ((context.size.x - 12 + gap) / std::max(1.F, static_cast<float>(count))) - gap);
    auto all = row().id("pads").gap(gap).height(pad_height(context)).justify(Align::centre);
    for (const auto kind : all_yanks) {
        if (fight.yanks.has(kind)) {
            all.add(with_look(yank_pad(context, fight, fight_progress, kind, width), Action::yank(kind)));
        }
    }
    // Not translated: the name of a key.
    all.add(when(
        offers_wait(context),
        with_look(fight_pad("wait",
                            {.key = key_words(context, "Space"), .sign = "…", .label = context.tr("Wait")},
                            {width, pad_height(context)}, [this] { take(Action::wait(), Device::pointer); }),
                  Action::wait())));
    return all;
}

Element FightScreen::block_point(const Context& context, const FightSetup& fight,
                                 const FightProgress& fight_progress, std::size_t point) {
    const auto cell = fight.points[point];
    const auto name = block_point_name(point);
    const bool is_placed = is_blocked(fight, as_it_stands(fight, fight_progress).state.blocks, cell);
    auto mark = stack(text(key_words(context, name), 12)
                          .bold()
                          .fits(7)
                          .colour(Colour{is_placed ? 0x2a1400U : 0xffd9b8U})
                          .at(corner::middle))
                    .size(21, 21)
                    .fill(is_placed ? Rgba(block_colour) : theme::outline, 5)
                    .border(block_colour, 2)
                    .at(corner::middle);
    auto face =
        stack(std::move(mark))
            .size(34, 34)
            .opacity(cell == fight_progress.state.cell ? 0.35F : 1)
            .centred_at(corner::top_left, glm::round(context.scene.board().to_screen(cell)) / context.zoom);
    auto pad = pressable(std::move(face), "point" + name, context.tr("Block point %1", name),
                         [this, point] { take(Action::block(point), Device::pointer); });
    pad.kind = Element::Kind::pad;
    return pad;
}

Element FightScreen::lesson_card(const Context& context) const {
    if (!lesson_) {
        return {};
    }
    const auto& play = game_.career_play();
    const auto place = play.content().find(Place::kind(), play.career().place);
    return row(panel(0xf0, row(framed_picture(context.pictures.of(play.content(), *place), 44),
                               text(lesson_->words, 14).lines(4).announced().grow())
                               .gap(8))
                   .padding(7, 6)
                   .width(std::min(context.size.x - 12, 440.F)))
        .id("lesson")
        .justify(Align::centre);
}

std::string FightScreen::advice(const Translation& tr, const FightSetup& fight,
                                const FightProgress& fight_progress) const {
    if (const auto caption = game_.watch_caption(); !caption.empty()) {
        return fight_progress.action ? tr("Now: %1", tr(action_words(*fight_progress.action))) : caption;
    }
    if (refusal_) {
        return tr(*refusal_);
    }
    if (combo_) {
        return combo_->empty() ? tr("Combo: two yanks in one beat. Choose the first")
                               : tr("Combo: now the second yank");
    }
    if (asked_ && fight.board->contains(*asked_)) {
        const auto ground = ground_at(fight, fight_progress.state, *asked_);
        if (const auto tile = game_.content().find(Tile::kind(), fight.board->grounds[ground].tile)) {
            const auto& description = tile->as<Tile>().description;
            return description.empty() ? tile->name() : tr("%1: %2", tile->name(), description);
        }
    }
    return lesson_ ? std::string() : standing_advice(tr, game_, fight, fight_progress);
}

} // namespace creel
