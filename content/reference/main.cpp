#include "content/reference/field_reference.h"

#include <iostream>

int main() {
    std::cout << creel::field_reference() << std::flush;
    return std::cout ? 0 : 1;
}
