#include "editor/window/welcome_page.h"

#include "content/starter/templates.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/widgets.h"
#include "editor/window/files/project_files.h"
#include "runtime/language/text.h"

#include <QAction>
#include <QCommandLinkButton>
#include <QListWidget>

namespace creel {

WelcomePage::WelcomePage(ProjectFiles& files, const std::function<void()>& open_tutorial)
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

    const auto add_start = [this](QBoxLayout& line, const char* icon_name, const QString& text,
                                  const QString& detail, const std::function<void()>& run) {
        auto* button = new QCommandLinkButton(text, detail);
        button->setObjectName(icon_name);
        button->setIcon(icon(icon_name));
        line.addWidget(button, 1);
        connect(button, &QCommandLinkButton::clicked, this, run);
    };
    auto* new_title = plain_label(tr("New project"));
    set_bold(*new_title, true);
    auto* templates = tight(new QHBoxLayout, 10);
    for (std::size_t index = 0; const auto* icon_name : {"folder-plus", "tsunami", "file-earmark"}) {
        const auto& start = project_templates()[index];
        add_start(*templates, icon_name, translated(start.name), translated(start.summary),
                  [&files, index] { files.create(index); });
        ++index;
    }
    auto* starts = tight(new QHBoxLayout, 10);
    add_start(*starts, "folder2-open", tr("Open a project"), tr("A folder with a project.json"),
              [&files] { files.choose_and_open(); });
    add_start(*starts, "book", tr("Tutorial"), tr("Make a first game, step by step"), open_tutorial);

    auto* recent_title = plain_label(tr("Recent projects"));
    set_bold(*recent_title, true);
    recent_->setAccessibleName(recent_title->text());
    recent_->setIconSize({20, 20});
    recent_->setSpacing(3);
    recent_->setFixedHeight(190);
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
    sheet->setFixedWidth(680);
    auto* column = tight(new QVBoxLayout(sheet), 10);
    column->addLayout(banner);
    column->addSpacing(14);
    column->addWidget(new_title);
    column->addLayout(templates);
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
