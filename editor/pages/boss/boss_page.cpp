#include "editor/pages/boss/boss_page.h"

#include "content/check/structure.h"
#include "content/model/kinds/project.h"
#include "content/model/kinds/spot.h"
#include "editor/pages/boss/difficulty_list.h"
#include "editor/pages/boss/generate_dialog.h"
#include "editor/pages/boss/play_view.h"
#include "editor/pages/boss/stamina_bar.h"
#include "editor/pages/boss/tactic_list.h"
#include "editor/pages/boss/verdict_banner.h"
#include "editor/pages/boss/verdict_words.h"
#include "editor/widgets/gear_button.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/record_actions.h"
#include "editor/widgets/record_box.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"
#include "runtime/session/play/game.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabWidget>
#include <QToolButton>

#include <algorithm>

namespace creel {
namespace {

/// Until the typical win is known, the quickest stands in for it.
Line line_of(const Answer* answer) {
    if (answer == nullptr || !answer->verdict.solution) {
        return {};
    }
    return answer->line.empty() ? answer->verdict.solution->quickest_win : answer->line;
}

QString title_of(const Snapshot& content, const std::optional<Tactic>& without) {
    return without ? translated(Message(phrase("A win without %1"), {without->name(content)}))
                   : BossPage::tr("A typical win with best play");
}

} // namespace

BossPage::BossPage(Document& document, Game& game, std::function<void()> reveal_player)
    : document_(document), game_(game), reveal_player_(std::move(reveal_player)),
      bosses_(new RecordBox(tr("Boss"), tr("No boss"),
                            [&document](const RecordKey& key) { document.select({.record = key}); })),
      verdict_(new VerdictBanner(document)), verdict_button_(new QPushButton),
      stamina_(new StaminaBar(document)),
      loadout_(new GearButton(
          document,
          [&document](const std::vector<std::string>& gear) {
              document.apply({document.boss()->key(), {"loadout"}, Value::List(gear.begin(), gear.end())});
          })),
      tactics_(new TacticList(document)), difficulty_(new DifficultyList(document)), lists_(new QTabWidget),
      play_(new PlayView), empty_hint_(muted_label()), states_(new QStackedWidget) {
    setObjectName("boss_page");
    setFocusProxy(tactics_);
    auto* start = new QPushButton(icon("plus-lg"), tr("New Boss…"));
    connect(start, &QPushButton::clicked, this, [this] { ask_to_add(this, document_, Boss::kind()); });
    states_->addWidget(make_workspace());
    states_->addWidget(empty_state(empty_hint_, start));
    auto* column = tight(new QVBoxLayout(this));
    column->addLayout(make_tool_row());
    column->addWidget(states_, 1);

    connect(&document, &Document::content_changed, this, &BossPage::refresh);
    connect(&document, &Document::selection_changed, this, &BossPage::refresh);
    connect(&document.proofs(), &LiveProofs::changed, this, &BossPage::show_answers);
    connect(tactics_, &QTreeWidget::currentItemChanged, this, &BossPage::show_line);
    connect(tactics_, &TacticList::watch_wanted, this, [this] { watch(tactics_->current_tactic()); });
    connect(difficulty_, &DifficultyList::play_changed, this, &BossPage::show_line);
    connect(difficulty_, &DifficultyList::watch_wanted, this, &BossPage::watch_difficulty);
    connect(lists_, &QTabWidget::currentChanged, this, &BossPage::show_line);
    connect(verdict_button_, &QPushButton::clicked, this, &BossPage::press_verdict_button);
}

bool BossPage::suits(const Selection& selection) const {
    return selection.record.kind == &Boss::kind() &&
           (!selection.record.id.empty() || document_.content().records(Boss::kind()).empty());
}

bool BossPage::keeps(const Selection& selection) const {
    return suits(selection) ||
           (document_.boss() && !selection.record.id.empty() && selection.record != Project::key());
}

Selection BossPage::home() const {
    const auto all = document_.content().records(Boss::kind());
    const auto spot = document_.spot();
    const auto here = bosses_at(document_.content(), spot ? spot->id() : std::string());
    // The page then offers to make one there.
    if (here.empty() && !document_.boss() && spot && spot->as<Spot>().map) {
        return {.record = spot->key()};
    }
    const auto boss = document_.boss() || all.empty() ? document_.boss()
                      : here.empty()                  ? all.front()
                                                      : here.front();
    return {.record = boss ? boss->key() : RecordKey{&Boss::kind(), {}}};
}

bool BossPage::point_at_selected_field() {
    const auto& selection = document_.selection();
    const auto boss = document_.boss();
    if (!boss || selection.record != boss->key()) {
        return false;
    }
    if (selection.field == Path{"loadout"}) {
        loadout_->setFocus(Qt::TabFocusReason);
        return true;
    }
    const auto* listed =
        selection.field.starts_with({"tactics"}) ? value_at(boss->written(), selection.field) : nullptr;
    const auto tactic =
        listed != nullptr && listed->text() != nullptr ? Tactic::parse(*listed->text()) : std::nullopt;
    if (tactic) {
        lists_->setCurrentWidget(tactics_);
        tactics_->make_current(tactic);
        tactics_->setFocus();
    }
    return tactic.has_value();
}

void BossPage::showEvent(QShowEvent* event) {
    Page::showEvent(event);
    refresh();
}

QLayout* BossPage::make_tool_row() {
    auto* add_phase =
        local_action(stamina_, "plus-lg", tr("Add phase"), Qt::Key_Insert, [this] { stamina_->add_phase(); });
    remove_phase_ = local_action(stamina_, "x-lg", tr("Remove phase"), QKeySequence::Delete,
                                 [this] { stamina_->remove_phase(); });
    auto* paint = local_action(this, "brush", tr("Paint the map"), {},
                               [this] { document_.go_to(document_.boss()->key(), {"map"}); });
    generate_ = local_action(this, "magic", tr("Generate…"), {},
                             [this] { ask_to_generate(this, document_, document_.boss()); });
    generate_->setObjectName("generate");
    generate_->setToolTip(tr("Search for maps on which this boss is proved and is not mindless."));
    auto* add = local_action(this, "plus-lg", tr("New Boss…"), {},
                             [this] { ask_to_add(this, document_, Boss::kind()); });
    add_phase->setObjectName("add_phase");
    remove_phase_->setObjectName("remove_phase");
    paint->setObjectName("paint_map");
    add->setObjectName("new_boss");
    stamina_->setContextMenuPolicy(Qt::ActionsContextMenu);
    boss_actions_ = {add_phase, remove_phase_, paint, generate_};

    auto* row = tight(new QHBoxLayout, 2, {6, 4, 6, 4});
    row->addWidget(bosses_);
    row->addSpacing(6);
    for (auto* action : boss_actions_) {
        row->addWidget(action_button(action));
    }
    row->addStretch();
    row->addWidget(action_button(add));
    return row;
}

QWidget* BossPage::make_workspace() {
    verdict_button_->setObjectName("verdict_button");
    verdict_->add_button(verdict_button_);
    verdict_button_->hide();

    auto* gear = tight(new QHBoxLayout, 8);
    gear->addWidget(new QLabel(tr("Loadout")));
    loadout_->setObjectName("loadout");
    gear->addWidget(loadout_, 1);
    auto* questions = tight(new QVBoxLayout, 5);
    questions->addLayout(gear);
    lists_->setObjectName("boss_lists");
    lists_->setDocumentMode(true);
    lists_->addTab(tactics_, tr("Tactics"));
    lists_->addTab(difficulty_, tr("How hard"));
    questions->addWidget(lists_);

    auto* lower = tight(new QHBoxLayout, 10, {10, 0, 10, 2});
    lower->addLayout(questions, 1);
    lower->addWidget(play_, 1);

    auto* workspace = new QWidget;
    auto* column = tight(new QVBoxLayout(workspace), 6);
    column->addWidget(verdict_);
    column->addWidget(stamina_);
    column->addLayout(lower, 1);
    return workspace;
}

std::shared_ptr<const Proof> BossPage::current_proof() const {
    const auto boss = document_.boss();
    const auto proof = boss ? document_.proofs().proof_of(boss->key()) : nullptr;
    return proof && proof->content.is(document_.content()) ? proof : nullptr;
}

void BossPage::refresh() {
    if (!isVisible()) {
        return;
    }
    const auto& content = document_.content();
    const auto boss = document_.boss();
    const bool usable = boss && !boss->is_broken();
    bosses_->show_records(content.records(Boss::kind()), boss);
    states_->setCurrentIndex(usable ? 0 : 1);
    for (auto* action : boss_actions_) {
        action->setEnabled(usable);
    }
    if (!usable) {
        const auto spot = document_.spot();
        const auto lack = spot && spot->as<Spot>().map
                              ? tr("%1 has no boss yet.").arg(to_qt(spot->name())) + "\n\n"
                              : QString();
        empty_hint_->setText(
            boss
                ? tr("This boss's file cannot be read. The inspector says why.")
                : lack +
                      tr("A boss is a fish that takes a trick to land. Creel proves that it can be beaten, and that the trick is needed."));
        return;
    }
    document_.proofs().examine(boss->key());
    verdict_->show_boss(boss);
    stamina_->show_boss(boss);
    loadout_->show_gear(boss->as<Boss>().loadout);
    remove_phase_->setEnabled(stamina_->has_selected_phase());
    show_answers();
}

void BossPage::show_answers() {
    const auto boss = document_.boss();
    if (!isVisible() || !boss) {
        return;
    }
    tactics_->show_boss(boss, document_.proofs().proof_of(boss->key()).get());
    const auto proof = current_proof();
    if (proof) {
        const bool has_shortcut = first_shortcut(*proof) != nullptr || proof->mindless;
        verdict_button_->setIcon(icon(proof->obstacle ? "arrow-right-short" : "eye"));
        verdict_button_->setText(proof->obstacle ? tr("Go to it")
                                 : has_shortcut  ? tr("Watch how")
                                                 : tr("Watch it won"));
        verdict_button_->setVisible(proof->obstacle || !line_of(proof->answer(std::nullopt)).empty());
    }
    verdict_button_->setEnabled(proof != nullptr);
    generate_->setEnabled(proof ? !proof->obstacle
                                : !boss->is_broken() && errors_in_use(document_.content(), boss).empty());
    difficulty_->show_proof(proof);
    show_line();
}

void BossPage::show_line() {
    const auto& content = document_.content();
    const auto boss = document_.boss();
    const auto proof = current_proof();
    if (!boss || boss->is_broken()) {
        return;
    }
    if (const auto chosen = proof && difficulty_->isVisible() ? difficulty_->current_play() : std::nullopt) {
        play_->show_play(content, boss, chosen->first);
        if (chosen->second > 0) {
            play_->go_to(chosen->second);
        }
        return;
    }
    auto without = tactics_->current_tactic();
    const auto* answer = proof ? proof->answer(without) : nullptr;
    const auto is_impossible = [&answer] {
        return answer->verdict.solution && answer->verdict.solution->is_impossible();
    };
    // Where nothing wins without the tactic, a win with it shows what it is for.
    if (answer != nullptr && without && is_impossible()) {
        without.reset();
        answer = proof->answer(without);
    }
    PlayView::Play play;
    if (answer != nullptr) {
        play = {!answer->line.empty() ? title_of(content, without)
                : is_impossible()     ? tr("There is no win to show.")
                                      : QString(),
                answer->verdict.fight, answer->line};
    }
    play_->show_play(content, boss, std::move(play));
}

void BossPage::watch(const std::optional<Tactic>& without) {
    const auto proof = current_proof();
    if (const auto line = line_of(proof ? proof->answer(without) : nullptr); !line.empty()) {
        tactics_->make_current(without);
        reveal_player_();
        game_.watch(line, without, title_of(document_.content(), without).toStdString());
    }
}

void BossPage::watch_difficulty() {
    if (const auto chosen = difficulty_->current_play(); chosen && !chosen->first.line.empty()) {
        reveal_player_();
        game_.watch(chosen->first.line, std::nullopt, chosen->first.title.toStdString());
    }
}

void BossPage::press_verdict_button() {
    const auto proof = current_proof();
    if (!proof) {
        return;
    }
    if (const auto obstacle = proof->obstacle) {
        document_.go_to(obstacle->record, obstacle->field, obstacle->cell);
    } else if (const auto* shortcut = first_shortcut(*proof); shortcut == nullptr && proof->mindless) {
        lists_->setCurrentWidget(difficulty_);
        difficulty_->watch_soon(proof->mindless->best());
    } else {
        lists_->setCurrentWidget(tactics_);
        watch(shortcut != nullptr ? shortcut->verdict.without : std::nullopt);
    }
}

} // namespace creel
