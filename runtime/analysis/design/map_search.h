#pragma once

#include "runtime/analysis/design/brief.h"

#include <map>

namespace creel {

/// A map that a search ended on.
struct FoundMap {
    Board board;
    Judgement judgement;
    bool meets_the_brief = false;

    // The rest are known only if it does.

    double with_slips = 0;
    /// Of a typical win.
    std::size_t beats = 0;
    std::size_t key_beats = 0;
    /// The cells that are not plain water.
    std::size_t painted = 0;

    /// Higher for a puzzle that is forgiving, short and easy to read, and that has a real decision.
    double merit() const;
};

/// How much has been judged. Unlike time, it is the same on every machine.
struct SearchEffort {
    std::size_t maps = 0;
    std::size_t states = 0;
};

/// One annealing search for a map that meets a brief. It follows from its seed alone.
class MapSearch {
public:
    /// `free_cells` are the positions among the board's cells that it may repaint, and `palette` the grounds
    /// that it paints with.
    MapSearch(const Brief& brief, std::span<const std::size_t> free_cells,
              std::span<const std::uint8_t> palette, Random random, const Progress& progress)
        : brief_(brief), free_cells_(free_cells), palette_(palette), random_(std::move(random)),
          progress_(progress) {}

    /// The map that it found and tidied, or else the nearest. None if it was cancelled.
    std::optional<FoundMap> run(Board board, std::size_t tries);
    const SearchEffort& effort() const { return effort_; }

private:
    /// The brief's, and more for each tile that is missing. Above `ceiling`, it may give less than the whole.
    double shortfall(const Board& board, double ceiling);
    Board changed(Board board);
    Board tidied(Board board);
    FoundMap polished(const Board& board);
    FoundMap described(const Board& board);
    std::size_t pick(std::size_t count) {
        return static_cast<std::size_t>(random_.below(static_cast<std::int64_t>(count)));
    }

    const Brief& brief_;
    std::span<const std::size_t> free_cells_;
    std::span<const std::uint8_t> palette_;
    Random random_;
    const Progress& progress_;
    /// Each map's shortfall, and whether that is the whole.
    std::map<std::vector<std::uint8_t>, std::pair<double, bool>> known_;
    SearchEffort effort_;
    bool is_cancelled_ = false;
};

} // namespace creel
