#include "runtime/scene/views/particles.h"

#include <cmath>

namespace creel {

void Particles::burst(const Vec3& at, const Paint& colour, int count, float speed) {
    for (int index = 0; index < count; ++index) {
        ++made_;
        particles_.push_back({.position = at + Vec3(0, 0, 1),
                              .velocity = Vec3(jitter(made_, 0), jitter(made_, 1), 0) * speed,
                              .colour = colour,
                              .size = 0.19F + (0.1F * jitter(made_, 2))});
    }
}

void Particles::advance(float seconds) {
    for (auto& particle : particles_) {
        particle.position += particle.velocity * seconds;
        particle.velocity = (particle.velocity * std::exp(-3 * seconds)) + Vec3(0, 7 * seconds, 0);
        particle.life -= seconds * 1.4F;
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.life <= 0; });
}

void Particles::place(Batch& batch) const {
    for (const auto& particle : particles_) {
        batch.place({.position = particle.position,
                     .scale = Vec3(1, 1, 1) * particle.size,
                     .tint = {Vec3(particle.colour), particle.life},
                     .tint_share = 1});
    }
}

void Particles::place_motes(Batch& batch, float top, float bottom, float half_width, float time) {
    for (auto mote = std::max(2, static_cast<int>(top)); mote < static_cast<int>(bottom); ++mote) {
        const auto drift = (time * 0.5F) + (3 * jitter(mote, 3));
        batch.place(
            {.position = {(half_width * jitter(mote, 0)) + (0.4F * std::sin(drift)),
                          static_cast<float>(-mote) + (0.3F * std::cos(drift)), -3 + (5 * jitter(mote, 1))},
             .scale = Vec3(1, 1, 1) * (0.075F + (0.035F * jitter(mote, 2))),
             .tint = {1, 1, 1, 0.3F}});
    }
}

} // namespace creel
