#include "editor/pages/world/world_page.h"

#include "content/model/edit/world_edits.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/project.h"
#include "editor/pages/diagram/diagram_view.h"
#include "editor/pages/world/world_diagrams.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/record_actions.h"
#include "editor/widgets/record_picker.h"
#include "editor/widgets/step_list.h"
#include "editor/widgets/widgets.h"
#include "runtime/analysis/career/career_memory.h"
#include "runtime/analysis/career/steps_to.h"
#include "runtime/core/career/status.h"
#include "runtime/language/text.h"

#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace creel {

WorldPage::WorldPage(Document& document, Game& game, const std::function<void()>& show_player)
    : document_(document), tabs_(new QTabBar), view_(new DiagramView(document)), steps_(new StepList(game)),
      verdict_icon_(new QLabel), verdict_(plain_label()), note_(muted_label()), empty_hint_(muted_label()),
      start_(new QPushButton(icon("plus-lg"), {})), states_(new QStackedWidget) {
    setObjectName("world_page");
    setFocusProxy(view_);
    view_->setAccessibleName(tr("The world"));
    note_->setContentsMargins(8, 3, 8, 3);
    auto* workspace = new QWidget;
    auto* inner = tight(new QVBoxLayout(workspace));
    auto* sides = new QSplitter;
    sides->addWidget(view_);
    sides->addWidget(steps_);
    sides->setStretchFactor(0, 1);
    sides->setSizes({500, 15 * fontMetrics().height()});
    inner->addWidget(sides, 1);
    inner->addLayout(make_verdict_row());
    inner->addWidget(note_);
    states_->addWidget(workspace);
    states_->addWidget(empty_state(empty_hint_, start_));
    auto* column = tight(new QVBoxLayout(this));
    column->addLayout(make_tool_row());
    column->addWidget(states_, 1);

    connect(&document, &Document::content_changed, this, &WorldPage::refresh);
    connect(&document, &Document::findings_changed, this, &WorldPage::refresh);
    connect(&document, &Document::selection_changed, this, &WorldPage::follow_selection);
    connect(&document.proofs(), &LiveProofs::changed, this, &WorldPage::show_verdict);
    connect(steps_, &StepList::player_wanted, this, show_player);
    connect(tabs_, &QTabBar::currentChanged, this, &WorldPage::refresh);
    connect(start_, &QPushButton::clicked, add_, &QAction::trigger);
    connect(view_, &DiagramView::dropped, this, &WorldPage::drop);
    connect(view_, &DiagramView::ground_double_clicked, this,
            [this](QPointF at) { add(shows_places() ? cell_at(at) : Cell()); });
    connect(view_, &DiagramView::nudged, this, [this](const RecordKey& key, QPoint direction) {
        if (const auto moved = place()) {
            document_.apply(move_place(document_.content(), key,
                                       moved->as<Place>().cell + Cell{direction.x(), direction.y()}));
        }
    });
}

bool WorldPage::suits(const Selection& selection) const {
    const auto& [kind, id] = selection.record;
    return (kind == &Place::kind() || kind == &Quest::kind()) &&
           (!id.empty() || document_.content().records(*kind).empty());
}

bool WorldPage::keeps(const Selection& selection) const {
    return suits(selection) ||
           (!shows_places() && selection.record.kind == &Boss::kind() && !selection.record.id.empty());
}

Selection WorldPage::home() const {
    const auto start = start_place(document_.content());
    return {.record = start ? start->key() : RecordKey{&Place::kind(), {}}};
}

void WorldPage::showEvent(QShowEvent* event) {
    Page::showEvent(event);
    refresh();
}

QLayout* WorldPage::make_tool_row() {
    tabs_->setObjectName("world_tabs");
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->addTab(tr("Places"));
    tabs_->addTab(tr("Quest chains"));
    draw_roads_ = local_action(this, "pencil", tr("Draw roads"), Qt::Key_R, [this] { refresh(); });
    draw_roads_->setCheckable(true);
    auto* road = local_action(view_, "signpost-split", tr("Road to…"), Qt::Key_T, [this] {
        const auto from = place();
        pick_record(tabs_, document_, Place::kind(), {&from->id(), 1}, [this, from](const RecordKey& to) {
            document_.apply(toggle_road(document_.content(), from->key(), to));
        });
    });
    auto* begin = local_action(view_, "flag", tr("Start here"), {}, [this] {
        document_.apply({Project::key(), {"start", "place"}, place()->id()});
    });
    place_actions_ = {road, begin};
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    add_ = local_action(this, "plus-lg", tr("New Place…"), {},
                        [this] { add(place() ? place()->as<Place>().cell : Cell()); });
    auto* row = tight(new QHBoxLayout, 2, {6, 4, 6, 2});
    row->addWidget(tabs_);
    row->addSpacing(6);
    for (auto* action : {draw_roads_, road, begin}) {
        row->addWidget(action_button(action));
    }
    row->addStretch();
    row->addWidget(action_button(add_));
    return row;
}

QLayout* WorldPage::make_verdict_row() {
    verdict_->setObjectName("verdict");
    auto* row = tight(new QHBoxLayout, 6, {8, 5, 8, 0});
    row->addWidget(verdict_icon_, 0, Qt::AlignTop);
    row->addWidget(verdict_, 1);
    return row;
}

bool WorldPage::shows_places() const {
    return tabs_->currentIndex() == 0;
}

RecordPtr WorldPage::place() const {
    const auto record = document_.selected_record();
    return shows_places() && record && &record->kind() == &Place::kind() && !record->is_broken() ? record
                                                                                                 : nullptr;
}

Cell WorldPage::cell_at(QPointF point) const {
    const auto cell = view_->diagram().cell;
    return {qFloor(point.x() / cell.width()), qFloor(point.y() / cell.height())};
}

void WorldPage::refresh() {
    if (!isVisible()) {
        return;
    }
    const bool places = shows_places();
    const auto& content = document_.content();
    view_->set_drag(!places                    ? DiagramView::Drag::none
                    : draw_roads_->isChecked() ? DiagramView::Drag::line
                                               : DiagramView::Drag::move);
    view_->show_diagram((places ? place_diagram : quest_diagram)(content, fontMetrics()));
    states_->setCurrentIndex(content.records(places ? Place::kind() : Quest::kind()).empty() ? 1 : 0);
    draw_roads_->setEnabled(places);
    add_->setText(places ? tr("New Place…") : tr("New Quest…"));
    start_->setText(add_->text());
    empty_hint_->setText(
        places
            ? tr("Without places, this project is a sandbox, with everything at hand.\n\nAdd one to begin a career. Creel then proves that it can be finished.")
            : tr("A quest asks for fish, and gives a reward, such as a boss's bait. List it at a place."));
    note_->setText(
        !places ? tr("An arrow leads from what must come first. Set that under a quest's Requires.")
        : draw_roads_->isChecked()
            ? tr("Drag from one place to another to draw a road, or to remove one.")
            : tr("Drag a place to move it, or with Shift to draw a road. Double-click to add one."));
    for (auto* action : place_actions_) {
        action->setEnabled(place() != nullptr);
    }
    show_verdict();
}

void WorldPage::follow_selection() {
    if (const auto* kind = document_.selection().record.kind;
        kind == &Place::kind() || kind == &Quest::kind()) {
        const QSignalBlocker quiet(tabs_);
        tabs_->setCurrentIndex(kind == &Place::kind() ? 0 : 1);
    }
    refresh();
}

QString WorldPage::proof_words(const LiveProofs& proofs, const CareerProof* proof) {
    if (proof != nullptr && proof->is_whole) {
        return proof->walkthroughs.size() == 1
                   ? tr("Proved by a walkthrough that visits every place, catches every boss and finishes every quest.")
                   : tr("Proved by %1 walkthroughs, which among them visit every place, catch every boss and finish every quest.")
                         .arg(proof->walkthroughs.size());
    }
    if (proofs.was_stopped()) {
        return tr("Not proved, since the proofs were stopped.");
    }
    if (!proofs.findings_are_current()) {
        return tr("Looking for a walkthrough…");
    }
    return proof != nullptr
               ? tr("Not proved, until the errors of the bosses are mended.")
               : tr("The career is played once there is a place that is no draft, and no record has an error.");
}

void WorldPage::show_verdict() {
    if (!isVisible()) {
        return;
    }
    const auto& findings = document_.findings();
    const auto* finding = why_lost(document_, document_.selection().record);
    for (const auto& code :
         {codes::unreachable, codes::career_unproved, codes::soft_lock, codes::long_shot}) {
        const auto first = std::ranges::find(findings, code, &Finding::code);
        finding = finding == nullptr && first != findings.end() ? &*first : finding;
    }
    const auto& proofs = document_.proofs();
    const auto* proof = proofs.findings_are_current() ? proofs.career().get() : nullptr;
    const bool is_proved = proof != nullptr && proof->is_whole;
    verdict_icon_->setPixmap((finding != nullptr ? severity_icon(finding->severity)
                              : is_proved        ? success_icon()
                                                 : severity_icon(Severity::note))
                                 .pixmap(16, 16));
    verdict_->setText(finding != nullptr ? translated(finding->message) : proof_words(proofs, proof));
    show_steps();
}

void WorldPage::show_steps() {
    const auto& proofs = document_.proofs();
    const auto goal = document_.selected_record();
    const std::pair wanted(proofs.findings_are_current() ? proofs.career() : nullptr,
                           goal ? goal->key() : RecordKey());
    if (std::exchange(listed_, wanted) == wanted && wanted.first) {
        return;
    }
    const auto& [proof, key] = wanted;
    job_.cancel();
    steps_->show_hint(proof && !goal ? tr("Select a place, a boss or a quest to see the steps to it.")
                                     : QString());
    if (!proof || !goal) {
        return;
    }
    const auto name = to_qt(goal->name());
    const auto shipped = document_.content().without_drafts();
    const auto setback =
        std::ranges::find(proof->setbacks, key, [](const Setback& own) { return own.goal->key(); });
    if (proof->proved.contains(key)) {
        job_.start(
            [this, wanted, name, shipped, &prover = document_.proofs().prover()](const Progress& progress) {
                const std::scoped_lock lock(prover.career().mutex);
                return [this, name, shipped,
                        found = steps_to(shipped, *wanted.first, wanted.second, prover, prover.career().odds,
                                         progress)] {
                    steps_->show_play(
                        (found.inputs.empty() ? tr("A new game begins at %1.") : tr("Steps to %1")).arg(name),
                        shipped, found.seed, found.inputs);
                };
            });
    } else if (setback != proof->setbacks.end() && setback->was_due) {
        const auto& first = proof->walkthroughs.front();
        steps_->show_play(
            tr("The play that stopped short of %1").arg(name), shipped, first.seed,
            {first.inputs.begin(), first.inputs.begin() + static_cast<std::ptrdiff_t>(setback->after)});
    } else {
        steps_->show_hint(tr("No play reaches %1.").arg(name));
    }
}

void WorldPage::drop(const RecordKey& key, QPointF at, const RecordKey& onto, bool as_line) {
    document_.apply(as_line ? toggle_road(document_.content(), key, onto)
                            : move_place(document_.content(), key, cell_at(at)));
}

void WorldPage::add(Cell cell) {
    if (!shows_places()) {
        ask_to_add(this, document_, Quest::kind());
        return;
    }
    ask_to_add(this, document_, Place::kind(),
               [cell](const Snapshot& content, const RecordKey& key, const std::string& name) {
                   return add_place(content, key, name, cell);
               });
}

} // namespace creel
