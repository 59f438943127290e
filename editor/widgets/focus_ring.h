#pragma once

namespace creel {

/// Draws a ring around whatever the keyboard has given the focus, until the next click.
/// The style marks neither charts nor lists, and flat buttons barely.
void ring_the_focus();

} // namespace creel
