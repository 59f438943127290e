#pragma once

#include <QWidget>

#include <functional>

class QLabel;
class QListWidget;

namespace creel {

class ProjectFiles;

/// What the window shows while no project is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage(ProjectFiles& files, const std::function<void()>& open_tutorial);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QListWidget* recent_;
    QLabel* no_recent_;
};

} // namespace creel
