#pragma once

#include <mutex>

namespace creel {

#ifdef __wasi__
/// WebAssembly has one thread, and its standard library has no mutex.
struct Mutex {
    void lock() {}
    void unlock() {}
};
using RecursiveMutex = Mutex;
#else
using Mutex = std::mutex;
using RecursiveMutex = std::recursive_mutex;
#endif

} // namespace creel
