#include "editor/panels/playtest/leaderboard_dialog.h"

#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"
#include "runtime/leaderboard/client/address.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QSettings>
#include <QTreeWidget>

namespace creel {
namespace {

constexpr auto last_board_setting = "leaderboard/address";

} // namespace

template <typename Success>
ranked::Client::Then<Success> LeaderboardDialog::awaiting(std::function<void(const Success&)> then) {
    status_->setText(LeaderboardDialog::tr("Asking the server…"));
    return [this, asked = ++questions_, then = std::move(then)](const ranked::Answer<Success>& answer) {
        if (asked == questions_) {
            answer ? then(*answer) : status_->setText(translated(answer.error().message));
        }
    };
}

LeaderboardDialog::LeaderboardDialog(const QUrl& address, std::string own_hash, QWidget* parent)
    : QDialog(parent), own_hash_(std::move(own_hash)),
      address_(new QLineEdit(address.isEmpty() ? QSettings().value(last_board_setting).toString()
                                               : address.toString())),
      run_box_(new QLineEdit), spots_(new QComboBox), leaders_(new QTreeWidget),
      status_(plain_label(tr("Give a server's address to see its leaderboards."))), paging_(new QLabel),
      earlier_(icon_button("caret-left-fill", tr("Previous page"))),
      later_(icon_button("caret-right-fill", tr("Next page"))) {
    setObjectName("leaderboard_dialog");
    setWindowTitle(tr("Open a leaderboard run"));
    resize(560, 520);
    address_->setPlaceholderText(tr("Such as http://127.0.0.1:8080"));
    run_box_->setPlaceholderText(tr("Choose one below, or give its number or link"));
    status_->setObjectName("status");
    later_->setObjectName("later");
    leaders_->setObjectName("leaders");
    leaders_->setAccessibleName(tr("Leaders"));
    leaders_->setHeaderLabels({tr("Rank"), tr("Name"), tr("Score"), tr("Run")});
    leaders_->setRootIsDecorated(false);
    leaders_->setUniformRowHeights(true);
    leaders_->header()->setStretchLastSection(false);
    leaders_->header()->setDefaultSectionSize(5 * fontMetrics().height());
    leaders_->header()->setSectionResizeMode(1, QHeaderView::Stretch);

    auto* load = new QPushButton(tr("&Load"));
    load->setAutoDefault(false);
    auto* server = new QWidget;
    server->setFocusProxy(address_);
    auto* server_row = tight(new QHBoxLayout(server), 6);
    server_row->addWidget(address_);
    server_row->addWidget(load);
    auto* form = new QFormLayout;
    form->addRow(tr("&Server"), server);
    form->addRow(tr("&Run"), run_box_);
    form->addRow(tr("S&pot"), spots_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(form);
    column->addWidget(leaders_, 1);
    column->addWidget(status_);
    column->addLayout(make_footer());
    // Only now is it in the dialog.
    open_->setDefault(true);

    connect(load, &QPushButton::clicked, this, &LeaderboardDialog::load_spots);
    connect(spots_, &QComboBox::activated, this, [this] { load_page(1); });
    connect(leaders_, &QTreeWidget::currentItemChanged, run_box_, &QLineEdit::clear);
    connect(leaders_, &QTreeWidget::itemDoubleClicked, this,
            [this](const QTreeWidgetItem* row) { open_run(row->text(3).toLongLong()); });
    show_page({});
    if (!address_->text().isEmpty()) {
        load_spots();
    }
    address_->setFocus();
    address_->selectAll();
}

QLayout* LeaderboardDialog::make_footer() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    open_ = buttons->addButton(tr("&Open in the timeline"), QDialogButtonBox::AcceptRole);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // Enter, in the address, means that address.
    connect(buttons, &QDialogButtonBox::accepted, this,
            [this] { address_->hasFocus() ? load_spots() : open_chosen(); });
    connect(earlier_, &QToolButton::clicked, this, [this] { load_page(page_ - 1); });
    connect(later_, &QToolButton::clicked, this, [this] { load_page(page_ + 1); });
    auto* footer = new QHBoxLayout;
    footer->addWidget(earlier_);
    footer->addWidget(paging_);
    footer->addWidget(later_);
    footer->addWidget(buttons, 1);
    return footer;
}

bool LeaderboardDialog::connect_to(const QString& typed, std::optional<std::int64_t>& run_id) {
    const auto address = leaderboard_address(typed);
    if (!address) {
        status_->setText(translated(address.error()));
        return false;
    }
    if (!link_ || link_->root() != address->root) {
        link_ = std::make_unique<ranked::HttpLink>(address->root);
        spots_->clear();
        show_page({});
    }
    run_id = address->run_id;
    return true;
}

void LeaderboardDialog::load_spots() {
    std::optional<std::int64_t> run_id;
    if (!connect_to(address_->text(), run_id)) {
        return;
    }
    if (run_id) {
        open_run(*run_id);
        return;
    }
    ranked::Client(*link_).spots(awaiting<ranked::Spots>([this](const ranked::Spots& spots) {
        QSettings().setValue(last_board_setting, link_->root().toString(QUrl::RemoveUserInfo));
        const auto chosen = spots_->currentData();
        spots_->clear();
        for (const auto& [id, name] : spots.entries) {
            spots_->addItem(to_qt(name), to_qt(id));
        }
        spots_->setCurrentIndex(std::max(0, spots_->findData(chosen)));
        load_page(1);
    }));
}

void LeaderboardDialog::load_page(int number) {
    constexpr int per_page = 50;
    ranked::Client(*link_).leaders(
        spots_->currentData().toString().toStdString(), number, per_page,
        awaiting<ranked::Page>([this](const ranked::Page& page) {
            show_page(page);
            const auto count = page.total == 0 ? tr("Nobody has dived here yet.")
                                               : tr("Guests on this leaderboard: %L1.").arg(page.total);
            status_->setText(page.pack_hash == own_hash_
                                 ? count
                                 : tr("%1 The server has other content than this project.").arg(count));
            if (address_->hasFocus() && !address_->isModified() && !page.leaders.empty()) {
                leaders_->setFocus();
            }
        }));
    address_->setModified(false);
}

void LeaderboardDialog::show_page(const ranked::Page& page) {
    const QSignalBlocker quiet(leaders_);
    leaders_->clear();
    for (const auto& leader : page.leaders) {
        leaders_->addTopLevelItem(new QTreeWidgetItem(
            {locale().toString(static_cast<qlonglong>(leader.rank)), to_qt(leader.name),
             locale().toString(static_cast<qlonglong>(leader.score)), QString::number(leader.run_id)}));
    }
    leaders_->setCurrentItem(leaders_->topLevelItem(0));
    page_ = page.number;
    paging_->setText(tr("Page %L1 of %L2").arg(page.number).arg(page.pages));
    earlier_->setEnabled(page.number > 1);
    later_->setEnabled(page.number < page.pages);
    spots_->setEnabled(spots_->count() > 0);
}

void LeaderboardDialog::open_chosen() {
    const auto typed = run_box_->text().trimmed();
    if (const auto* row = leaders_->currentItem(); typed.isEmpty() && row != nullptr) {
        open_run(row->text(3).toLongLong());
        return;
    }
    bool is_number = false;
    const auto number = typed.toLongLong(&is_number);
    std::optional<std::int64_t> linked;
    if (!typed.isEmpty() && !connect_to(is_number ? address_->text() : typed, linked)) {
        return;
    }
    if (is_number || linked) {
        open_run(is_number ? number : linked.value_or(0));
    } else {
        status_->setText(tr("Choose a run, or give its number, or a link that ends in /api/runs/NUMBER."));
    }
}

void LeaderboardDialog::open_run(std::int64_t id) {
    ranked::Client(*link_).past_run(id, awaiting<ranked::PastRun>([this](const ranked::PastRun& run) {
                                        run_ = run;
                                        accept();
                                    }));
}

} // namespace creel
