#include "editor/pages/assets/assets_page.h"

#include "content/model/asset_uses.h"
#include "content/model/kinds/project.h"
#include "editor/pages/assets/asset_view.h"
#include "editor/widgets/asset_files.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QHeaderView>
#include <QInputDialog>
#include <QListWidget>
#include <QTreeWidget>

namespace creel {
namespace {

struct Usage {
    QStringList users;
    bool has_error = false;
};

/// By file, for those that are there and those that are only named.
std::map<std::string, Usage> usage_of(const Document& document) {
    std::map<std::string, Usage> usage;
    for (const auto& [path, asset] : document.content().assets()) {
        usage[path];
        for (const auto& [file, bytes] : asset->files()) {
            if (file != path && asset_type(file)) {
                usage[file].users += to_qt(path).section('/', -1);
            }
        }
    }
    for (const auto& use : asset_uses(document.content())) {
        auto& [users, has_error] = usage[use.file];
        users += to_qt(use.record->name());
        has_error = has_error || std::ranges::any_of(
                                     document.findings_of(use.record->key()),
                                     [&use](const Finding* finding) { return finding->field == use.path; });
    }
    return usage;
}

QString field_words(const AssetUse& use) {
    QStringList labels;
    for (auto path = use.path; !path.empty(); path = path.parent()) {
        if (!path.is_item()) {
            labels.prepend(translated(field_at(use.record->table(), path)->label));
        }
    }
    return labels.join(QStringLiteral(" › "));
}

} // namespace

AssetsPage::AssetsPage(Document& document, Session& session)
    : document_(document), renames_(document, nullptr), filter_(search_box(tr("Filter"))),
      files_(new QTreeWidget),
      hint_(muted_label(tr(
          "The game needs no art of your own. Add models, pictures, sounds or a font here, and then pick them in a record's fields."))),
      view_(new AssetView(session)), uses_(new QListWidget),
      rename_(local_action(this, "pencil", tr("Rename…"), Qt::Key_F2, [this] { rename_current(); })) {
    setObjectName("assets_page");
    setFocusProxy(files_);
    auto* add = local_action(this, "plus-lg", tr("Add files…"), {}, [this] {
        for (const auto& path : add_assets(document_, this, std::nullopt)) {
            current_ = path;
        }
    });
    files_->setObjectName("files");
    files_->setAccessibleName(title());
    files_->setHeaderLabels({tr("File"), tr("Size"), tr("Used by")});
    files_->setRootIsDecorated(false);
    files_->setUniformRowHeights(true);
    files_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    files_->header()->setSectionResizeMode(2, QHeaderView::Stretch);
    (new QVBoxLayout(files_->viewport()))->addWidget(hint_, 0, Qt::AlignCenter);
    auto* uses_title = plain_label(tr("Used by"));
    set_bold(*uses_title, true);
    uses_->setObjectName("uses");
    uses_->setAccessibleName(uses_title->text());
    uses_->setWordWrap(true);

    auto* bar = tight(new QHBoxLayout, 4);
    bar->addWidget(action_button(add));
    bar->addWidget(action_button(rename_));
    bar->addWidget(filter_, 1);
    auto* side = new QWidget;
    side->setFixedWidth(260);
    auto* details = tight(new QVBoxLayout(side), 6);
    details->addWidget(view_);
    details->addWidget(uses_title);
    details->addWidget(uses_, 1);
    auto* body = tight(new QHBoxLayout, 8);
    body->addWidget(files_, 1);
    body->addWidget(side);
    auto* column = tight(new QVBoxLayout(this), 6, {8, 6, 8, 8});
    column->addLayout(bar);
    column->addLayout(body, 1);

    connect(&document, &Document::content_changed, this, &AssetsPage::refresh);
    connect(&document, &Document::findings_changed, this, &AssetsPage::refresh);
    connect(filter_, &QLineEdit::textChanged, this, &AssetsPage::refresh);
    connect(files_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        current_ = item != nullptr ? item->data(0, Qt::UserRole).toString().toStdString() : std::string();
        show_current();
    });
    const auto open_use = [this](const QListWidgetItem* item) {
        const auto use = asset_uses(document_.content()).at(item->data(Qt::UserRole).toULongLong());
        document_.go_to(use.record->key(), use.path);
    };
    connect(uses_, &QListWidget::itemActivated, this, open_use);
}

Selection AssetsPage::home() const {
    return {.record = Project::key()};
}

void AssetsPage::showEvent(QShowEvent* event) {
    refresh();
    Page::showEvent(event);
}

void AssetsPage::refresh() {
    if (!isVisible()) {
        return;
    }
    const auto& assets = document_.content().assets();
    const QSignalBlocker quiet(files_);
    files_->clear();
    const auto usage = usage_of(document_);
    for (auto [path, use] : usage) {
        const auto name = to_qt(path).section('/', 1);
        const auto asset = assets.find(path);
        if (!matches(filter_->text(), name) || renames_.is_leaving(path)) {
            continue;
        }
        use.users.removeDuplicates();
        auto* item = new QTreeWidgetItem(
            files_, {name,
                     asset != assets.end()
                         ? QLocale().formattedDataSize(static_cast<qint64>(asset->second->size()), 0)
                         : tr("Missing"),
                     use.users.isEmpty() ? tr("Nothing") : use.users.mid(0, 20).join(", ")});
        item->setIcon(0, use.has_error || asset == assets.end()
                             ? severity_icon(Severity::error)
                             : asset_icon(asset_type(path).value_or(AssetType::model)));
        item->setData(0, Qt::UserRole, to_qt(path));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        current_ = current_.empty() ? path : current_;
        if (path == current_) {
            files_->setCurrentItem(item);
        }
    }
    hint_->setVisible(usage.empty());
    show_current();
}

void AssetsPage::show_current() {
    const auto& all = asset_uses(document_.content());
    view_->show_asset(current_asset());
    rename_->setEnabled(current_asset() != nullptr);
    uses_->clear();
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (const auto& use = all[index]; use.file == current_) {
            auto* item = new QListWidgetItem(
                record_icon(*use.record), to_qt(use.record->name()) + QChar::LineSeparator + field_words(use),
                uses_);
            item->setData(Qt::UserRole, QVariant::fromValue(index));
        }
    }
}

void AssetsPage::rename_current() {
    const auto asset = current_asset();
    const auto old_name = to_qt(current_).section('/', 1);
    const auto name =
        QInputDialog::getText(this, tr("Rename"),
                              tr("The new name, which every record that uses the file follows:"),
                              QLineEdit::Normal, old_name)
            .trimmed();
    if (!asset || name.isEmpty() || name == old_name) {
        return;
    }
    if (const auto path = renames_.rename(asset, name.toStdString())) {
        current_ = *path;
        refresh();
    } else {
        show_failure(this, tr("The file was not renamed."), path.error());
    }
}

AssetPtr AssetsPage::current_asset() const {
    const auto found = document_.content().assets().find(current_);
    return found != document_.content().assets().end() ? found->second : nullptr;
}

} // namespace creel
