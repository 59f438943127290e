#pragma once

#include <QCoreApplication>
#include <QToolBar>

namespace creel {

class MapCanvas;

/// The strip of tools beside the canvas. Their keys work anywhere in `page`.
class MapTools : public QToolBar {
    Q_DECLARE_TR_FUNCTIONS(MapTools)

public:
    MapTools(MapCanvas& canvas, QWidget& page);

    /// One line on how to use the canvas's tool.
    QString advice() const;

private:
    QAction* add(const char* icon_name, const QString& text, const QKeySequence& keys,
                 const std::function<void()>& run);

    MapCanvas& canvas_;
    QWidget& page_;
};

} // namespace creel
