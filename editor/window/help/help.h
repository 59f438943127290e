#pragma once

#include "editor/window/help/manual.h"

#include <QCoreApplication>
#include <QObject>
#include <QPointer>

#include <functional>
#include <memory>

class QMenu;

namespace creel {

class ManualWindow;

/// The Help menu, and F1 in every window of the editor.
class Help : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Help)

public:
    /// `on_screen` gives the page to explain when the focus is on nothing with a topic of its own.
    Help(QMenu& menu, std::function<const QWidget*()> on_screen);
    Help(const Help&) = delete;
    Help& operator=(const Help&) = delete;
    Help(Help&&) = delete;
    Help& operator=(Help&&) = delete;
    ~Help() override;

    void open(const Topic& topic);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void explain_focus();

    std::function<const QWidget*()> on_screen_;
    /// It has no parent, so that it can go behind the editor.
    std::unique_ptr<ManualWindow> window_;
    QPointer<ManualWindow> over_dialog_;
};

} // namespace creel
