// Creel's rules without Qt, on records that the engine supplies as JSON.

#include "content/model/kinds/fish.h"
#include "content/model/kinds/spot.h"
#include "dive.h"

int main() {
    using creel::Record;
    const auto perch = Record::read({&creel::Fish::kind(), "perch"}, R"({"points": 5})");
    const auto pond = Record::read({&creel::Spot::kind(), "pond"},
                                   R"({"hooking": "dive", "depth_ft": 150, "fish": ["perch"]})");
    dive(creel::Snapshot({perch, pond}), pond);
}
