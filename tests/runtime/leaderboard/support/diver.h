#pragma once

#include "runtime/replay/ranked_dive.h"
#include "tests/runtime/leaderboard/support/http_client.h"
#include "tests/support/fixtures.h"

#include <chrono>

namespace creel::test {

/// A game whose dives take about a quarter of a second: `pond` and `tarn`. Its `jetty` is not ranked.
Files quick_dives(const Files& changes = {});
/// Writes a pack of the files, and gives its path.
QString pack_of(const Files& files, const QString& path);

/// Steers at random with every device, about six times a second, until the cast ends.
void steer_at_random(Playthrough& run);

/// A run that has been started and played.
struct PlayedRun {
    std::string token;
    Recording recording;
    std::int64_t score = 0;
    /// When it will have taken as long as it would in the player.
    std::chrono::steady_clock::time_point due;

    /// The body of its submission.
    Value submission() const;
    void wait_until_due() const;
};

/// A guest who plays over HTTP.
class Diver : public HttpClient {
public:
    Diver(std::uint16_t port, Snapshot content) : HttpClient(port), content_(std::move(content)) {}

    HttpAnswer start(const std::string& spot, const std::string& name = {});
    /// Plays the dive of a start that succeeded, and throws for any other.
    PlayedRun play(const std::string& spot, const HttpAnswer& started) const;
    PlayedRun begin(const std::string& spot, const std::string& name = {}) {
        return play(spot, start(spot, name));
    }
    /// It waits until the run is due.
    HttpAnswer submit(const PlayedRun& run);
    HttpAnswer dive(const std::string& spot, const std::string& name = {}) {
        return submit(begin(spot, name));
    }

private:
    Snapshot content_;
};

/// Fills the empty database of a running server with this many guests, who have one run each at the spot,
/// named `Angler N`. The scores are below `scores`. The runs have no inputs or moves.
void fill_leaderboard(const QString& database, const std::string& spot, int guests, int scores);

} // namespace creel::test
