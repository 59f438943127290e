#pragma once

#include "runtime/api/host.h"
#include "runtime/session/platform.h"

namespace creel::api {

/// A session's platform, by a host's storage and events, and the options that its game was created with.
class HostPlatform : public Platform {
public:
    HostPlatform(Host& host, const Value& options);

    /// Such as `de_at`, whether or not the interface has it.
    const std::string& language() const { return language_; }

    std::uint32_t fresh_seed() override;
    std::int64_t now_ms() const override;
    std::string date_words(const std::string& moment) const override { return host_.date_words(moment); }
    std::string description() const override { return description_; }
    Abilities abilities() const override { return abilities_; }
    Settings settings() const override { return settings_; }
    void keep_settings(const Settings& settings) override;
    const Translation& translation() const override { return translation_; }
    std::vector<Language> languages() const override;
    std::string language_name(const std::string& code) const override { return host_.language_name(code); }
    void choose_language(const std::string& code) override;
    Result<std::string> give_file(const std::string& stem, const std::string& suffix,
                                  const std::string& bytes) override;
    void pick_file(const std::string& suffix) override {
        host_.tell("pick_file", Value::Object{{"suffix", suffix}});
    }
    void quit() override { host_.tell("quit"); }

private:
    void speak(const std::string& code);
    void store(std::string_view key, Value value);

    Host& host_;
    std::string description_;
    Abilities abilities_;
    Settings settings_;
    Translation translation_;
    std::string language_;
    /// None for random ones.
    std::optional<std::uint32_t> next_seed_;
};

} // namespace creel::api
