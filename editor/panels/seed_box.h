#pragma once

#include <QDoubleSpinBox>

#include <cstdint>
#include <limits>

namespace creel {

/// A QSpinBox would hold only half of the seeds.
class SeedBox : public QDoubleSpinBox {
public:
    SeedBox() {
        setObjectName("seed");
        setDecimals(0);
        setRange(0, std::numeric_limits<std::uint32_t>::max());
    }

    std::uint32_t seed() const { return static_cast<std::uint32_t>(value()); }
};

} // namespace creel
