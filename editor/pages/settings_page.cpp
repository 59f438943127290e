#include "editor/pages/settings_page.h"

#include "content/model/kinds/project.h"
#include "editor/inspector/record_form.h"
#include "editor/widgets/widgets.h"

namespace creel {

SettingsPage::SettingsPage(Document& document)
    : document_(document), form_(new RecordForm(document, RecordForm::Room::page)),
      scroller_(new QScrollArea) {
    setObjectName("settings_page");
    auto* body = new QWidget;
    auto* column = tight(new QVBoxLayout(body), 0, {14, 10, 14, 10});
    column->addWidget(form_);
    column->addStretch();
    scroller_->setWidget(body);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    tight(new QVBoxLayout(this))->addWidget(scroller_);
}

Selection SettingsPage::home() const {
    return {.record = Project::key()};
}

bool SettingsPage::point_at_selected_field() {
    auto* widget = form_->point_at(document_.selection().field);
    if (widget != nullptr) {
        scroll_to(*scroller_, widget);
    }
    return widget != nullptr;
}

void SettingsPage::showEvent(QShowEvent* event) {
    // Filled only now, so that the window opens sooner.
    form_->show_record(Project::key());
    Page::showEvent(event);
}

} // namespace creel
