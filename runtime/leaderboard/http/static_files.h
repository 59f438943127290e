#pragma once

#include "runtime/leaderboard/http/request.h"

#include <map>

namespace creel::leaderboard {

/// Files that are served from memory, so that no request can reach the disk.
class StaticFiles {
public:
    /// `index.html` also answers for the empty name.
    void put(const std::string& name, std::string bytes);
    /// None if there is no such file, or the request is no GET or HEAD.
    std::optional<Response> answer(std::string_view name, const Request& request) const;

private:
    struct File {
        std::string tag;
        std::shared_ptr<const std::string> bytes;
        std::shared_ptr<const std::string> deflated;
    };

    std::map<std::string, File, std::less<>> files_;
};

} // namespace creel::leaderboard
