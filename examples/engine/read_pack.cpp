// Loads game.creelpack as Creel's own player does, and dives at each of its spots.

#include "content/model/kinds/spot.h"
#include "dive.h"
#include "runtime/pipeline/load.h"

int main() {
    const auto pack = creel::load_pack("game.creelpack");
    if (!pack) {
        std::cerr << pack.error().message.text() << '\n';
        return 1;
    }
    for (const auto& spot : pack->content.records(creel::Spot::kind())) {
        dive(pack->content, spot);
    }
}
