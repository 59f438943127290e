#pragma once

#include <QWidget>

class QLabel;
class QListWidget;

namespace creel {

class ProjectFiles;

/// What the window shows while no project is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(ProjectFiles& files);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QListWidget* recent_;
    QLabel* no_recent_;
};

} // namespace creel
