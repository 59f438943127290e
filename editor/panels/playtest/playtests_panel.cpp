#include "editor/panels/playtest/playtests_panel.h"

#include "editor/widgets/icons.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QHeaderView>

namespace creel {
namespace {

constexpr int verdict_column = 1;
constexpr int accept_column = 2;

} // namespace

PlaytestsPanel::PlaytestsPanel(Document& document, std::function<void(const RecordPtr&)> open)
    : document_(document),
      empty_(muted_label(
          tr("Play a cast, and press F11 to keep it as a playtest. Each edit then replays it."))) {
    setObjectName("playtests");
    setHeaderLabels({tr("Playtest"), tr("On today's content"), QString()});
    setRootIsDecorated(false);
    setIconSize({14, 14});
    setFrameShape(QFrame::NoFrame);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(verdict_column, QHeaderView::Stretch);
    header()->setSectionResizeMode(accept_column, QHeaderView::ResizeToContents);
    header()->resizeSection(0, fontMetrics().horizontalAdvance('n') * 24);
    empty_->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(viewport()))->addWidget(empty_);

    const auto show_current = [this, opener = std::move(open)] {
        if (currentIndex().isValid()) {
            opener(RecordPtr(verdicts_.at(static_cast<std::size_t>(currentIndex().row())).playtest));
        }
    };
    local_action(this, "play-fill", tr("Show it in the player"), Qt::Key_Return, show_current);
    local_action(this, "check-circle-fill", tr("Accept today's outcome"), Qt::CTRL | Qt::Key_Return,
                 [this] { accept(currentIndex().row()); });
    connect(this, &QTreeView::doubleClicked, this, [show_current](const QModelIndex& cell) {
        if (cell.column() != accept_column) {
            show_current();
        }
    });
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& cell) {
        if (cell.column() == accept_column && !cell.data().toString().isEmpty()) {
            accept(cell.row());
        }
    });
    connect(&document, &Document::content_changed, this, &PlaytestsPanel::replay_all);
}

void PlaytestsPanel::replay_all() {
    job_.start([this, content = document_.content()](const Progress& progress) {
        const auto playtests = content.records(Playtest::kind());
        const auto hash = playtests.empty() ? std::string() : content_hash(content);
        std::vector<Verdict> verdicts;
        while (verdicts.size() < playtests.size() && progress(verdicts.size(), playtests.size())) {
            const auto& playtest = playtests[verdicts.size()];
            verdicts.push_back({playtest, replay(content, hash, playtest)});
        }
        return [this, verdicts] { show_verdicts(verdicts); };
    });
}

void PlaytestsPanel::show_verdicts(std::vector<Verdict> verdicts) {
    const auto row_before = currentIndex().row();
    verdicts_ = std::move(verdicts);
    const auto passing = std::ranges::stable_partition(
        verdicts_, [](const Verdict& verdict) { return verdict.replayed.difference.has_value(); });
    clear();
    auto link = font();
    link.setUnderline(true);
    std::set<RecordKey> touched;
    for (const auto& [playtest, outcome] : verdicts_) {
        touched.insert(outcome.touched.begin(), outcome.touched.end());
        const auto words = outcome.difference ? translated(outcome.difference->message).simplified()
                                              : tr("It comes out as recorded.");
        auto* row = new QTreeWidgetItem(this, {to_qt(playtest->name()).simplified(), words});
        row->setIcon(0, outcome.difference ? severity_icon(Severity::error) : success_icon());
        row->setToolTip(
            0, plain_tooltip(to_qt(playtest->as<Playtest>().note) + '\n' + tr("Double-click to see it.")));
        row->setToolTip(verdict_column, plain_tooltip(words));
        if (outcome.difference && outcome.updated) {
            row->setText(accept_column, tr("Accept"));
            row->setForeground(accept_column, palette().link());
            row->setFont(accept_column, link);
        }
    }
    setCurrentItem(topLevelItem(row_before));
    empty_->setVisible(verdicts_.empty());
    Q_EMIT replayed(static_cast<int>(verdicts_.size() - passing.size()), touched);
}

void PlaytestsPanel::accept(int row) {
    const auto& content = document_.content();
    const auto playtest =
        row >= 0 ? content.find(verdicts_.at(static_cast<std::size_t>(row)).playtest->key()) : nullptr;
    if (const auto fields =
            playtest ? replay(content, content_hash(content), playtest).updated : std::nullopt) {
        Edit edit{.label = {phrase("Accept the outcome of %1"), {playtest->name()}}};
        edit.add(playtest, playtest->with_fields(*fields));
        document_.apply(edit);
    }
}

} // namespace creel
