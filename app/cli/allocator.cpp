// mimalloc's own `new` aborts when memory runs out. These throw, so that the solver can give up and say so.

#include <mimalloc.h>

#include <new>

namespace {

void* or_throw(void* block) {
    return block != nullptr ? block : throw std::bad_alloc();
}

} // namespace

void* operator new(std::size_t size) {
    return or_throw(mi_malloc(size));
}

void* operator new[](std::size_t size) {
    return or_throw(mi_malloc(size));
}

void operator delete(void* block) noexcept {
    mi_free(block);
}

void operator delete[](void* block) noexcept {
    mi_free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept {
    mi_free(block);
}

void operator delete[](void* block, std::size_t /*size*/) noexcept {
    mi_free(block);
}
