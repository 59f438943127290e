#pragma once

#include "runtime/session/platform.h"

namespace creel {

/// Random, and short enough to read out and type in.
std::uint32_t random_seed();

/// A session's platform, by Qt: its settings, its translators, its clock and the documents folder.
class DesktopPlatform : public Platform {
public:
    std::uint32_t fresh_seed() override { return random_seed(); }
    std::int64_t now_ms() const override;
    std::string date_words(const std::string& moment) const override;
    std::string description() const override;
    std::string screenshot() const override;
    Settings settings() const override;
    void keep_settings(const Settings& settings) override;
    const Translation& translation() const override;
    std::vector<Language> languages() const override;
    std::string language_name(const std::string& code) const override;
    void choose_language(const std::string& code) override;
    Result<std::string> give_file(const std::string& stem, const std::string& suffix,
                                  const std::string& bytes) override;
    void quit() override;
};

} // namespace creel
