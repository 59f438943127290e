#include "editor/panels/preview_panel.h"

#include "content/model/kinds/locale.h"
#include "content/model/kinds/project.h"
#include "editor/widgets/widgets.h"
#include "runtime/player/graphics.h"
#include "runtime/player/listen.h"
#include "runtime/player/player_window.h"
#include "runtime/words/career_words.h"

#include <QKeyEvent>
#include <QTimer>

#include <algorithm>
#include <utility>

namespace creel {
namespace {

bool lists(const RecordPtr& spot, const std::string& fish) {
    return spot && spot->as<Spot>().lists(fish);
}

} // namespace

PreviewPanel::PreviewPanel(Document& document, Session& session)
    : document_(document), session_(session), game_(session.game()),
      placeholder_(muted_label(tr("Starting the player…"))) {
    setObjectName("preview");
    setAccessibleName(tr("Player"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(240, 200);
    placeholder_->setObjectName("placeholder");
    placeholder_->setAlignment(Qt::AlignCenter);
    placeholder_->setMargin(16);
    tight(new QVBoxLayout(this))->addWidget(placeholder_);
    connect(&document, &Document::opened, this, [this] {
        keep_as_played(std::nullopt);
        game_.career_play().forget();
        game_.show({});
        game_.change_angler([](Angler& angler) {
            angler = {.night = angler.night, .turn_based = angler.turn_based, .when = angler.when};
        });
    });
    // An edit is meant to be seen, so it ends the showing of a report's own content.
    connect(&document, &Document::content_changed, this, [this] {
        shows_as_played_ = false;
        follow();
    });
    listen_later(game_.changed, this, [this] {
        if (as_played_ && !game_.is_in_career() && game_.stage() != Stage::playing &&
            game_.stage() != Stage::result) {
            as_played_.reset();
            set_as_played(false);
        }
    });
    connect(&document, &Document::selection_changed, this, &PreviewPanel::follow);
    connect(&document, &Document::selection_changed, this, [this] {
        if (const auto bait = document_.selected_record();
            bait && &bait->kind() == &Bait::kind() && bait->as<Bait>().type != BaitType::special) {
            game_.change_angler([&bait](Angler& angler) { angler.bait = bait->id(); });
        }
    });
}

void PreviewPanel::set_backdrop(Backdrop backdrop) {
    backdrop_ = backdrop;
    follow();
}

void PreviewPanel::play() {
    set_as_played(false);
    if (shows_career()) {
        game_.cast();
        activateWindow();
        setFocus();
        return;
    }
    auto subject = wanted();
    if (const auto boss = document_.boss()) {
        subject = {.spot = document_.spot() ? document_.spot()->id() : std::string(),
                   .boss = boss->id(),
                   .shows_map = true};
    } else if (subject.spot.empty()) {
        const auto spots = document_.content().records(Spot::kind());
        const auto home = std::ranges::find_if(
            spots, [&subject](const RecordPtr& spot) { return lists(spot, subject.fish); });
        const auto spot =
            lists(document_.spot(), subject.fish) || home == spots.end() ? document_.spot() : *home;
        subject.spot = spot ? spot->id() : std::string();
    }
    game_.show(subject);
    game_.cast();
    activateWindow();
    setFocus();
}

void PreviewPanel::take_up(const Career& career) {
    keep_as_played(std::nullopt);
    document_.select({.record = {&Place::kind(), career.place}});
    game_.career_play().take_up(document_.content(), career);
}

void PreviewPanel::show_moment(const Moment& moment, const std::optional<Snapshot>& as_played) {
    shows_as_played_ = false;
    game_.career_play().close();
    if (const auto spot = document_.content().find(Spot::kind(), moment.spot)) {
        document_.select({.record = spot->key()});
    }
    keep_as_played(as_played);
    game_.show_moment(as_played_.value_or(document_.content()), moment);
}

void PreviewPanel::show_run(const Run& run, std::size_t step, const std::optional<Snapshot>& as_played) {
    keep_as_played(std::nullopt);
    document_.select({.record = {&Place::kind(), run.career.value_or(Career()).place}});
    keep_as_played(as_played);
    auto& play = game_.career_play();
    play.follow(as_played_.value_or(document_.content()), run);
    if (const auto steps = play.history().steps().size(); steps > 0) {
        play.go_to_step(std::min(step, steps - 1));
    }
}

void PreviewPanel::keep_as_played(const std::optional<Snapshot>& as_played) {
    as_played_ = as_played;
    if (as_played) {
        // A report has only the models that its run shows, and an early one has none.
        auto models = as_played->assets();
        models.insert(document_.content().assets().begin(), document_.content().assets().end());
        as_played_ = as_played->with_assets(std::move(models));
    }
    shows_as_played_ = as_played.has_value();
}

void PreviewPanel::set_as_played(bool as_played) {
    shows_as_played_ = as_played && as_played_;
    if (as_played && as_played_ && game_.is_in_career()) {
        game_.career_play().visit(*as_played_, {});
    } else if (as_played && as_played_) {
        game_.set_content(*as_played_, game_.subject());
    } else {
        follow();
    }
}

void PreviewPanel::paintEvent(QPaintEvent* /*event*/) {
    // Only now, so that the window is on screen before the slow start of OpenGL and QML.
    if (!std::exchange(started_, true)) {
        QTimer::singleShot(30, this, &PreviewPanel::start_player);
    }
}

void PreviewPanel::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(player_ != nullptr && player_->handle_key(*event));
}

void PreviewPanel::keyReleaseEvent(QKeyEvent* event) {
    keyPressEvent(event);
}

void PreviewPanel::focusOutEvent(QFocusEvent* /*event*/) {
    game_.release_all();
}

void PreviewPanel::start_player() {
    const auto no_graphics = graphics_fault();
    auto player = no_graphics.isEmpty() ? std::make_unique<PlayerWindow>(session_) : nullptr;
    if (const auto fault = player ? player->fault() : no_graphics; !fault.isEmpty()) {
        placeholder_->setText(tr("There is no 3D preview. Everything else works.\n\n%1").arg(fault));
        qWarning().noquote() << fault;
        return;
    }
    // A window of its own: a QQuickWidget would put the whole editor through OpenGL on every frame.
    // The panel keeps the keyboard, so that shortcuts and Tab work as they do everywhere else.
    player_ = player.release();
    player_->setFlag(Qt::WindowDoesNotAcceptFocus);
    auto* container = createWindowContainer(player_);
    container->setFocusPolicy(Qt::NoFocus);
    layout()->addWidget(container);
    placeholder_->hide();
    connect(player_, &PlayerWindow::pressed, this, [this] {
        activateWindow();
        setFocus();
    });
}

Subject PreviewPanel::wanted() const {
    const auto& selection = document_.selection();
    const auto spot = document_.spot();
    Subject subject{.spot = spot ? spot->id() : std::string(),
                    .depth_ft = selection.depth_ft,
                    .shows_map = backdrop_ == Backdrop::map};
    const bool boss_is_fought = !game_.subject().boss.empty() && game_.stage() == Stage::playing;
    if (const auto boss = document_.boss();
        boss && (subject.shows_map || boss_is_fought || selection.record.kind != &Fish::kind())) {
        return {.spot = subject.spot, .boss = boss->id(), .shows_map = true};
    }
    if (selection.record.kind != &Fish::kind() || selection.record.id.empty()) {
        return subject;
    }
    subject.fish = selection.record.id;
    // A cast stays on screen while its fish are edited, so that the same moment is seen changed.
    const bool cast_goes_on = game_.stage() == Stage::playing ||
                              (game_.stage() == Stage::result && game_.subject().fish == subject.fish);
    if (cast_goes_on && lists(document_.content().find(Spot::kind(), game_.subject().spot), subject.fish)) {
        subject.spot = game_.subject().spot;
    } else if (backdrop_ == Backdrop::close_up || !lists(spot, subject.fish)) {
        subject.spot.clear();
    }
    return subject;
}

bool PreviewPanel::leads_away() const {
    const auto& [kind, id] = document_.selection().record;
    const auto spot =
        game_.stage() == Stage::menu ? nullptr : document_.content().find(Spot::kind(), game_.subject().spot);
    if (kind == &Spot::kind() || kind == &Fish::kind()) {
        return kind == &Fish::kind() ? !lists(spot, id) : !spot || spot->id() != id;
    }
    return kind == &Boss::kind() || kind == &Place::kind() || kind == &Quest::kind();
}

bool PreviewPanel::shows_career() const {
    const auto* kind = document_.selection().record.kind;
    return (kind == &Place::kind() || kind == &Quest::kind() || kind == &Locale::kind() ||
            kind == &Project::kind() ||

            (game_.is_in_career() && !leads_away())) &&
           !is_sandbox(document_.content());
}

void PreviewPanel::follow() {
    const auto& selected = document_.selection().record;
    game_.set_language(selected.kind == &Locale::kind() ? selected.id : std::string());
    shows_as_played_ = shows_as_played_ && !leads_away();
    if (shows_as_played_) {
        return;
    }
    if (shows_career()) {
        const auto& [kind, id] = document_.selection().record;
        const auto giver =
            kind == &Quest::kind() ? place_with(document_.content(), &Place::quests, id) : nullptr;
        // An edit leaves the angler where play has taken them.
        const bool is_new = std::exchange(visited_, {kind, id}) != RecordKey{kind, id};
        game_.career_play().visit(document_.content(), !is_new                  ? std::string()
                                                       : giver                  ? giver->id()
                                                       : kind == &Place::kind() ? id
                                                                                : std::string());
        return;
    }
    visited_ = {};
    game_.career_play().close();
    if (const auto subject = wanted();
        subject != game_.subject() || !game_.content().is(document_.content())) {
        game_.set_content(document_.content(), subject);
    }
}

} // namespace creel
