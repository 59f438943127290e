#pragma once

#include "runtime/words/translation.h"

#include <QString>

#include <vector>

namespace creel {

/// English, and each one that is built in.
std::vector<Language> interface_languages();

/// The one that was chosen last. Empty follows the system.
QString saved_language();
void save_language(const QString& code);

/// Translates the interface from now on, where it can; otherwise it is in English. Empty is the system's.
void speak(const QString& code);
/// The last one asked for, whether or not the interface has it.
QString spoken_language();

} // namespace creel
