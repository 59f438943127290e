// FIPS 180-4. Debian has no library for it that also builds as WebAssembly.

#include "content/model/support/sha256.h"

#include <algorithm>
#include <bit>
#include <functional>

namespace creel {
namespace {

using HashState = std::array<std::uint32_t, 8>;

constexpr std::size_t hash_block_bytes = 64;

constexpr HashState first_hash_state{0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
                                     0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19};

constexpr std::array<std::uint32_t, 64> round_constants{
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2};

void hash_block(HashState& state, std::string_view block) {
    using std::rotr;
    std::array<std::uint32_t, 64> words{};
    for (std::size_t at = 0; at < 16; ++at) {
        const auto byte = [&](std::size_t place) -> std::uint32_t {
            return static_cast<std::uint8_t>(block[(at * 4) + place]);
        };
        words[at] = (byte(0) << 24U) | (byte(1) << 16U) | (byte(2) << 8U) | byte(3);
    }
    for (std::size_t at = 16; at < words.size(); ++at) {
        const auto far = words[at - 15];
        const auto near = words[at - 2];
        words[at] = words[at - 16] + (rotr(far, 7) ^ rotr(far, 18) ^ (far >> 3U)) + words[at - 7] +
                    (rotr(near, 17) ^ rotr(near, 19) ^ (near >> 10U));
    }
    auto [a, b, c, d, e, f, g, h] = state;
#pragma GCC unroll 8
    for (std::size_t at = 0; at < words.size(); ++at) {
        const auto first = h + (rotr(e, 6) ^ rotr(e, 11) ^ rotr(e, 25)) + ((e & f) ^ (~e & g)) +
                           round_constants[at] + words[at];
        const auto second = (rotr(a, 2) ^ rotr(a, 13) ^ rotr(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
        h = g;
        g = f;
        f = e;
        e = d + first;
        d = c;
        c = b;
        b = a;
        a = first + second;
    }
    std::ranges::transform(state, HashState{a, b, c, d, e, f, g, h}, state.begin(), std::plus());
}

} // namespace

std::array<std::uint8_t, 32> sha256_digest(std::string_view bytes) {
    const auto bits = std::uint64_t{bytes.size()} * 8;
    auto state = first_hash_state;
    for (; bytes.size() >= hash_block_bytes; bytes.remove_prefix(hash_block_bytes)) {
        hash_block(state, bytes);
    }
    // The rest is followed by a set bit, and the last block ends with the length.
    std::array<char, 2 * hash_block_bytes> tail{};
    *std::ranges::copy(bytes, tail.begin()).out = '\x80';
    const auto end = bytes.size() + sizeof bits < hash_block_bytes ? hash_block_bytes : tail.size();
    for (std::size_t place = 0; place < sizeof bits; ++place) {
        tail[end - 1 - place] = static_cast<char>(bits >> (8 * place));
    }
    for (std::size_t at = 0; at < end; at += hash_block_bytes) {
        hash_block(state, {&tail[at], hash_block_bytes});
    }
    std::array<std::uint8_t, 32> digest{};
    for (std::size_t at = 0; at < digest.size(); ++at) {
        digest[at] = static_cast<std::uint8_t>(state[at / 4] >> (24 - (8 * (at % 4))));
    }
    return digest;
}

std::string sha256(std::string_view bytes) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    text.reserve(64);
    for (const auto byte : sha256_digest(bytes)) {
        text += digits[byte / 16];
        text += digits[byte % 16];
    }
    return text;
}

} // namespace creel
