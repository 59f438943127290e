#pragma once

#include "editor/window/help/manual.h"

#include <map>
#include <optional>

class QWidget;

namespace creel {

struct Field;

/// The link into the manual for each page, dock and dialog, by its object name.
const std::map<QString, QString>& topics_by_name();

/// Its row in the field reference.
Topic topic_of(const Field& field);

/// That of the widget, or else of the nearest one around it that has a topic.
std::optional<Topic> topic_of(const QWidget* widget);

} // namespace creel
