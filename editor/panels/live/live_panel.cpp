#include "editor/panels/live/live_panel.h"

#include "content/model/kinds/playtest.h"
#include "content/model/kinds/spot.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"
#include "runtime/pipeline/sibling_program.h"
#include "runtime/replay/input_lines.h"
#include "runtime/replay/replay.h"

#include <QApplication>
#include <QCheckBox>
#include <QDialog>
#include <QHeaderView>
#include <QProcess>
#include <QSpinBox>
#include <QTreeWidget>

namespace creel {
namespace {

QStringList player_arguments(const LiveLink& link) {
    return {"--live", link.address().text(), "--code", link.settings().code};
}

std::string last_spot_of(const Playtest& playtest) {
    std::string spot;
    for (const auto& text : playtest.inputs) {
        const auto line = parse_line(text);
        if (const auto* input = line ? std::get_if<CareerInput>(&*line) : nullptr;
            input != nullptr && input->type == CareerInput::Type::cast) {
            spot = input->id;
        }
    }
    return spot;
}

/// Of its last cast.
QString result_words(const Snapshot& content, const RecordPtr& playtest) {
    const auto moment = replay(content, {}, playtest).last_cast;
    const auto spot = moment ? content.find(Spot::kind(), moment->spot) : nullptr;
    if (!moment || !spot) {
        return {};
    }
    Playthrough played(CastPlan::of(content, spot, moment->angler), moment->recording.seed);
    std::ignore = played.follow(moment->recording);
    QStringList results;
    for (const auto& caught : played.cast().hooked) {
        const auto name = to_qt(played.plan().candidates()[caught.candidate].record->name()).simplified();
        results << (caught.ending == Ending::landed ? LivePanel::tr("Landed %1") : LivePanel::tr("Lost %1"))
                       .arg(name);
    }
    results.removeDuplicates();
    results << (results.isEmpty() ? LivePanel::tr("Nothing was hooked")
                                  : LivePanel::tr("Score %1").arg(played.cast().score));
    return results.join(", ");
}

} // namespace

LivePanel::LivePanel(Document& document, std::function<void(const LiveRun&)> open_run)
    : document_(document), link_(document), switch_(new QPushButton),
      player_(new QPushButton(icon("play-fill"), tr("Start a player"))), command_(new QLineEdit),
      status_(muted_label()), runs_(new QTreeWidget) {
    setObjectName("live_panel");
    setFocusProxy(switch_);
    status_->setObjectName("live_status");
    status_->setWordWrap(false);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    runs_->setObjectName("live_runs");
    runs_->setAccessibleName(tr("Runs from linked players"));
    runs_->setHeaderHidden(true);
    runs_->setColumnCount(4);
    runs_->setRootIsDecorated(false);
    runs_->setFrameShape(QFrame::NoFrame);
    runs_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    runs_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto* column = tight(new QVBoxLayout(this), 3, {6, 3, 6, 0});
    column->addLayout(make_controls());
    column->addWidget(status_);
    column->addWidget(runs_, 1);

    const auto open = [this, show = std::move(open_run)](const QModelIndex& row) {
        show(LiveRun(arrivals_.at(static_cast<std::size_t>(row.row()))));
    };
    connect(runs_, &QTreeWidget::activated, this, open);
    connect(runs_, &QTreeWidget::clicked, this, open);
    connect(&link_, &LiveLink::changed, this, &LivePanel::refresh);
    connect(&link_.host(), &LiveHost::refused, this, [this](const QString& address) {
        status_->setText(
            tr("A player at %1 was refused: its code or its version is not this editor's.").arg(address));
    });
    connect(&document, &Document::content_changed, this, [this] {
        editing_.setRemainingTime(std::chrono::seconds(document_.history().count() > 0 ? 3 : 0));
    });
    connect(&link_, &LiveLink::run_arrived, this, [this](const LiveRun& run) {
        add_run(run);
        if (link_.settings().shows_runs && editing_.hasExpired() &&
            QApplication::activeModalWidget() == nullptr) {
            Q_EMIT run_arrived(run);
        }
    });
    connect(&document, &Document::opened, this, [this] {
        arrivals_.clear();
        runs_->clear();
    });
    refresh();
}

void LivePanel::start() {
    if (!link_.host().is_listening()) {
        take(link_.start());
    }
}

QLayout* LivePanel::make_controls() {
    switch_->setObjectName("live_switch");
    connect(switch_, &QPushButton::clicked, this,
            [this] { link_.host().is_listening() ? link_.stop() : start(); });
    player_->setObjectName("live_player");
    player_->setToolTip(tr("Start the stand-alone game on this machine, already paired."));
    connect(player_, &QPushButton::clicked, this, &LivePanel::start_player);
    command_->setObjectName("live_command");
    command_->setReadOnly(true);
    command_->setAccessibleName(tr("The command that pairs a player"));
    command_->setToolTip(command_->accessibleName());
    auto* copy = icon_button("clipboard", tr("Copy the command"));
    connect(copy, &QToolButton::clicked, this, [this] {
        command_->selectAll();
        command_->copy();
    });
    auto* settings = icon_button("sliders", tr("Link settings…"));
    settings->setObjectName("live_settings");
    connect(settings, &QToolButton::clicked, this, &LivePanel::ask_for_settings);
    auto* row = tight(new QHBoxLayout, 6);
    row->addWidget(switch_);
    row->addWidget(player_);
    row->addWidget(command_, 1);
    row->addWidget(copy);
    row->addWidget(settings);
    return row;
}

void LivePanel::ask_for_settings() {
    const auto& now = link_.settings();
    QDialog dialog(this);
    dialog.setWindowTitle(tr("Link settings"));
    auto* form = new QFormLayout(&dialog);
    auto* port = new QSpinBox;
    port->setRange(0, std::numeric_limits<quint16>::max());
    port->setSpecialValueText(tr("Any free port"));
    port->setValue(now.port);
    port->selectAll();
    form->addRow(tr("&Port"), port);
    const auto add_box = [form](const QString& text, bool checked) {
        auto* box = new QCheckBox(text);
        box->setChecked(checked);
        form->addRow(box);
        return box;
    };
    const auto* shows =
        add_box(tr("&Show each run in the timeline, unless I am editing or playing"), now.shows_runs);
    const auto* renews = add_box(tr("Make a &new pairing code, and shut out the old one"), false);
    const auto* others = add_box(tr("Let &other machines connect"), now.allows_other_machines);
    form->addRow(muted_label(tr("The link is not encrypted. Open it only on a network that you trust.")));
    add_dialog_buttons(dialog, *form, tr("Apply"));
    if (dialog.exec() == QDialog::Accepted) {
        take(link_.configure({static_cast<quint16>(port->value()), others->isChecked(), shows->isChecked(),
                              renews->isChecked() ? new_pairing_code() : now.code}));
    }
}

void LivePanel::start_player() {
    start();
    if (const auto player = find_sibling("creel-player"); !player) {
        status_->setText(translated(player.error().message));
    } else if (link_.host().is_listening() && !QProcess::startDetached(*player, player_arguments(link_))) {
        status_->setText(tr("%1 did not start.").arg(*player));
    }
}

void LivePanel::take(const Result<>& outcome) {
    if (!outcome) {
        status_->setText(
            tr("%1 Choose another in the link settings.").arg(translated(outcome.error().message)));
    }
}

void LivePanel::refresh() {
    const bool is_on = link_.host().is_listening();
    const auto players = link_.host().players();
    switch_->setText(is_on ? tr("Stop the link") : tr("Start the link"));
    command_->setEnabled(is_on);
    command_->setText(is_on ? "creel-player " + player_arguments(link_).join(' ') : QString());
    command_->setCursorPosition(0);
    status_->setText(
        !is_on ? tr("A linked player takes each edit as you make it, and sends its runs back here.")
        : players.isEmpty()
            ? tr("Waiting for a player. The pairing code is %1.").arg(link_.settings().code)
            : tr("Linked to %1. Click a run to open it in the timeline.").arg(players.join(", ")));
    Q_EMIT title_changed(is_on ? tr("Live link (%1)").arg(players.size()) : tr("Live link"));
}

void LivePanel::add_run(const LiveRun& run) {
    constexpr std::size_t most_runs = 100;
    const auto& playtest = run.playtest->as<Playtest>();
    arrivals_.push_front(run);
    runs_->insertTopLevelItem(
        0, new QTreeWidgetItem(
               {QLocale().toString(QTime::currentTime(), "HH:mm:ss"), run.player,
                shown_name(document_.content(), Spot::kind(), last_spot_of(playtest)).simplified(),
                result_words(run.content.value_or(document_.content()), run.playtest)}));
    if (arrivals_.size() > most_runs) {
        arrivals_.pop_back();
        delete runs_->takeTopLevelItem(most_runs);
    }
}

} // namespace creel
