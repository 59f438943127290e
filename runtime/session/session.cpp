#include "runtime/session/session.h"

#include "content/model/asset_uses.h"
#include "content/model/kinds/project.h"
#include "runtime/core/career/road_map.h"
#include "runtime/session/screens/cast/coach.h"
#include "runtime/session/session_parts.h"

#include <utility>

namespace creel {

Session::Session(Game::Host host, Platform& platform) : parts_(std::make_unique<Parts>(host, platform)) {
    auto& parts = *parts_;
    auto& career = parts.game.career_play();
    parts.connections = {parts.game.changed.connect([this] { follow_game(); }),
                         parts.game.happened.connect([this, &parts](const Event& event) {
                             parts.scene.react(parts.shown(), event);
                             parts.screens.popups.react(parts.context(), event);
                             sound(cue_for(event));
                         }),
                         parts.game.framed.connect([this, &parts](double seconds) {
                             parts.scene.advance(parts.shown(), static_cast<float>(seconds));
                             parts.screens.popups.advance(seconds);
                             // Only a cast's screen changes with time.
                             parts.game.stage() == Stage::playing ? refresh() : updated();
                         }),
                         career.changed.connect([this] { refresh(); }),
                         career.happened.connect([this, &parts, &career] {
                             sound(career.trouble() ? Cue::refusal : cue_for(career.news()));
                             parts.screens.story.follow_news(parts.context());
                         }),
                         parts.screens.interludes.began.connect([this, &parts](std::optional<Cue> cue) {
                             parts.guard.raise();
                             sound(cue);
                             refresh();
                         }),
                         parts.preferences.changed.connect([this] { refresh(); })};
}

Session::~Session() {
    game().save_cast();
}

void Session::open(const Snapshot& content, std::unique_ptr<SaveStore> store) {
    if (const auto spots = content.records(Spot::kind()); is_sandbox(content)) {
        game().set_content(content, {.spot = spots.empty() ? "" : spots.front()->id()});
    } else {
        game().career_play().open(content, std::move(store));
    }
}

void Session::offer_leaderboard(std::string pack_hash, std::unique_ptr<ranked::Link> link) {
    auto& parts = *parts_;
    auto& play = parts.ranked.emplace(parts.game, parts.platform, std::move(pack_hash), std::move(link));
    auto& pages = parts.pages.emplace(play, parts.platform);
    parts.screens.ranked = &play;
    parts.screens.leaderboard.emplace(play, pages);
    parts.connections.push_back(play.changed.connect([this] { refresh(); }));
    parts.connections.push_back(pages.changed.connect([this] { refresh(); }));
    refresh();
}

void Session::set_link_status(LinkStatus status) {
    parts_->screens.link.set_status(std::move(status));
    refresh();
}

void Session::announce(Message news) {
    parts_->screens.link.announce(std::move(news));
    refresh();
}

void Session::advance(double seconds) {
    auto& parts = *parts_;
    if (parts.ranked && parts.pages) {
        parts.ranked->poll();
        parts.pages->poll();
        // For the countdowns.
        const auto second = parts.platform.now_ms() / 1000;
        if (std::exchange(parts.polled_second, second) != second && parts.game.is_in_ranked()) {
            refresh();
        }
    }
    if (auto& link = parts.screens.link; link.is_announcing()) {
        link.advance(seconds);
        if (!link.is_announcing()) {
            refresh();
        }
    }
    if (auto& interludes = parts.screens.interludes; interludes.is_moving()) {
        interludes.advance(seconds);
        refresh();
    }
    parts.guard.advance(seconds);
    if (seconds > 0) {
        parts.game.set_held(parts.screens.interludes.shown() != nullptr ||
                            awaits_pupil(parts.game, preferences().settings()));
        parts.game.advance(seconds);
    }
}

bool Session::needs_frames() const {
    return game().needs_frames() || parts_->screens.interludes.is_moving() ||
           parts_->screens.link.is_announcing();
}

const Screen& Session::screen() {
    auto& parts = *parts_;
    if (std::exchange(parts.is_screen_stale, false)) {
        // The block points stand where the scene's camera has them.
        if (parts.game.stage() == Stage::playing && parts.game.shows_board()) {
            scene();
        }
        const auto context = parts.context();
        parts.screen = {parts.screen.number + 1, context.zoom, parts.screens.build(context)};
        const auto& own = game().content().project()->as<Project>().theme;
        const auto font = usable_asset(game().content(), AssetType::font, own.font);
        parts.screen.fonts = font ? Fonts{font->bytes(), {}, font} : built_in_fonts();
        parts.focus.mark(parts.screen.root);
        if (parts.is_touch) {
            fit_for_thumbs(parts.screen.root, context.zoom);
        }
        if (preferences().settings().large_text) {
            enlarge_text(parts.screen.root);
        }
        apply_theme(parts.screen.root, own);
    }
    return parts.screen;
}

const Scene& Session::scene() {
    return parts_->scene.scene(parts_->shown());
}

Game& Session::game() {
    return parts_->game;
}

const Game& Session::game() const {
    return parts_->game;
}

Preferences& Session::preferences() {
    return parts_->preferences;
}

RankedPlay* Session::ranked() {
    return parts_->ranked ? &*parts_->ranked : nullptr;
}

void Session::follow_game() {
    auto& parts = *parts_;
    const auto stage = game().stage();
    const bool is_new_stage = std::exchange(parts.stage, stage) != stage;
    if (is_new_stage && stage == Stage::result) {
        parts.guard.raise();
    } else if (is_new_stage && stage == Stage::playing && game().run()->cast().tick == 0) {
        sound(Cue::cast);
    }
    parts.screens.story.follow_game(parts.context());
    parts.scene.follow(parts.shown());
    if (game().is_paused() || game().stage() != Stage::playing) {
        parts_->screens.popups.clear();
    }
    refresh();
}

void Session::refresh() {
    parts_->is_screen_stale = true;
    updated();
}

} // namespace creel
