#pragma once

#include "runtime/scene/mesh.h"

/// Shapes for the board, which is seen from above: y is up, and z runs toward the viewer.
namespace creel::solids {

/// Shaded by how it faces the sun.
void face(Mesh& mesh, const Vec3& a, const Vec3& b, const Vec3& c, const Paint& colour);
void face(Mesh& mesh, const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d, const Paint& colour);

/// The top, and the three sides that can be seen.
void box(Mesh& mesh, const Vec3& least, const Vec3& most, const Paint& top, const Paint& sides);
/// A rough, rounded lump on `base`. Each seed gives another.
void lump(Mesh& mesh, const Vec3& base, float radius, float height, const Paint& colour, int seed);
/// Four-sided, and tapering from one radius to the other.
void pole(Mesh& mesh, const Vec3& from, const Vec3& to, float first_radius, float last_radius,
          const Paint& colour);
void cone(Mesh& mesh, const Vec3& base, float radius, float height, const Paint& colour);

// These lie flat, and are not shaded.
void disc(Mesh& mesh, const Vec3& centre, float radius, const Paint& inner, const Paint& outer);
void ring(Mesh& mesh, const Vec3& centre, float radius, float width, const Paint& colour);
/// With square ends that reach half its width beyond each point.
void stroke(Mesh& mesh, const Vec3& from, const Vec3& to, float width, const Paint& colour);
/// Digits and signs, with their top left at `corner`.
void figure(Mesh& mesh, const Vec3& corner, std::string_view text, float height, const Paint& colour);
float figure_width(std::string_view text, float height);

} // namespace creel::solids
