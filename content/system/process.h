#pragma once

#include "content/system/descriptor.h"

#include <functional>
#include <span>
#include <string>

namespace creel::system {

/// Every program calls this first, so that a limit of the system ends in a message and not in a crash. A
/// write past a quota then fails, and a lack of memory that nothing catches exits with status 2.
void explain_limits();

/// A write to a closed pipe then fails, and does not kill the program.
void survive_closed_pipes();

/// Raises the number of files and connections that may be open to the most that the system allows.
void allow_many_connections();

/// Keeps a descriptor from the programs that this one starts, which would otherwise hold its port open.
void keep_from_children(int descriptor);

/// Turns SIGTERM and SIGINT into something to read. Threads inherit that, so it comes before the first of
/// them.
Descriptor stop_signals();

/// From now on this thread, and those that it starts, yield to the window's when the cores are few.
/// It cannot be undone, so it is not for a shared pool.
void work_in_the_background();

/// What a child must run before its program starts, to be stopped when this process ends or is killed.
std::function<void()> end_with_this_process();

/// Empty if the system does not say.
std::string own_program_path();

/// At most 256 bytes, fit for a secret. It throws if the system has none.
void fill_with_random(std::span<char> bytes);

} // namespace creel::system
