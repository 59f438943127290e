#include "editor/window/welcome_page.h"

#include "editor/widgets/icons.h"
#include "editor/widgets/widgets.h"
#include "editor/window/files/project_files.h"

#include <QAction>
#include <QCommandLinkButton>
#include <QListWidget>

namespace creel {

WelcomePage::WelcomePage(ProjectFiles& files)
    : recent_(new QListWidget), no_recent_(muted_label(tr("Projects that you open will be listed here."))) {
    setObjectName("welcome");
    auto* logo = new QLabel;
    logo->setPixmap(icon("creel").pixmap(QSize(72, 72), devicePixelRatio()));
    auto* title = plain_label(QStringLiteral("Creel"));
    set_bold(*title, true, 2.6);
    auto* words = tight(new QVBoxLayout, 2);
    words->addWidget(title);
    words->addWidget(muted_label(tr("Change a number, see the game change, know that nothing broke.")));
    auto* banner = tight(new QHBoxLayout, 16);
    banner->addWidget(logo);
    banner->addLayout(words, 1);

    auto* starts = tight(new QHBoxLayout, 10);
    const auto add_start = [&](const char* icon_name, const QString& text, const QString& detail,
                               void (ProjectFiles::*run)()) {
        auto* button = new QCommandLinkButton(text, detail);
        button->setObjectName(icon_name);
        button->setIcon(icon(icon_name));
        starts->addWidget(button);
        connect(button, &QCommandLinkButton::clicked, &files, run);
    };
    add_start("folder-plus", tr("New project"), tr("From the starter game, or empty"), &ProjectFiles::create);
    add_start("folder2-open", tr("Open a project"), tr("A folder with a project.json"),
              &ProjectFiles::choose_and_open);

    auto* recent_title = plain_label(tr("Recent projects"));
    set_bold(*recent_title, true);
    recent_->setAccessibleName(recent_title->text());
    recent_->setIconSize({20, 20});
    recent_->setSpacing(3);
    recent_->setFixedHeight(230);
    no_recent_->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(recent_->viewport()))->addWidget(no_recent_);
    const auto open_current = [this, &files] {
        if (const auto* item = recent_->currentItem()) {
            files.open(item->data(Qt::UserRole).toString());
        }
    };
    connect(recent_, &QListWidget::itemClicked, this, open_current);
    local_action(recent_, "folder2-open", tr("Open"), Qt::Key_Return, open_current);

    auto* sheet = new QWidget;
    sheet->setFixedWidth(600);
    auto* column = tight(new QVBoxLayout(sheet), 10);
    column->addLayout(banner);
    column->addSpacing(14);
    column->addLayout(starts);
    column->addSpacing(8);
    column->addWidget(recent_title);
    column->addWidget(recent_);
    (new QVBoxLayout(this))->addWidget(sheet, 0, Qt::AlignCenter);
}

void WelcomePage::showEvent(QShowEvent* /*event*/) {
    recent_->clear();
    for (const auto& path : ProjectFiles::recent()) {
        auto* item = new QListWidgetItem(icon("folder2-open"),
                                         QFileInfo(path).fileName() + QChar::LineSeparator + path, recent_);
        item->setData(Qt::UserRole, path);
    }
    no_recent_->setVisible(recent_->count() == 0);
}

} // namespace creel
