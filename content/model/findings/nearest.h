#pragma once

#include <cstddef>
#include <string_view>

namespace creel {

/// Finds the known word that a mistyped one most likely meant. The views must outlive it.
class Nearest {
public:
    explicit Nearest(std::string_view typed) : typed_(typed) {}

    /// Of equally near words, the first stays.
    void consider(std::string_view word);

    /// Empty until a word is considered.
    std::string_view word() const { return word_; }
    /// Whether the word is near enough for a quick fix to use it.
    bool is_close() const;

private:
    std::string_view typed_;
    std::string_view word_;
    std::size_t distance_ = static_cast<std::size_t>(-1);
};

} // namespace creel
