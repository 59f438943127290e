#pragma once

#include "runtime/view/art/mesh.h"

/// Shapes for the diorama, which is seen from above: y is up, and z runs toward the viewer.
namespace creel::solids {

/// Shaded by how it faces the sun.
void face(Mesh& mesh, const QVector3D& a, const QVector3D& b, const QVector3D& c, const Paint& colour);
void face(Mesh& mesh, const QVector3D& a, const QVector3D& b, const QVector3D& c, const QVector3D& d,
          const Paint& colour);

/// The top, and the three sides that can be seen.
void box(Mesh& mesh, const QVector3D& least, const QVector3D& most, const Paint& top, const Paint& sides);
/// A rough, rounded lump on `base`. Each seed gives another.
void lump(Mesh& mesh, const QVector3D& base, float radius, float height, const Paint& colour, int seed);
/// Four-sided, and tapering from one radius to the other.
void pole(Mesh& mesh, const QVector3D& from, const QVector3D& to, float first_radius, float last_radius,
          const Paint& colour);
void cone(Mesh& mesh, const QVector3D& base, float radius, float height, const Paint& colour);

// These lie flat, and are not shaded.
void disc(Mesh& mesh, const QVector3D& centre, float radius, const Paint& inner, const Paint& outer);
void ring(Mesh& mesh, const QVector3D& centre, float radius, float width, const Paint& colour);
/// With square ends that reach half its width beyond each point.
void stroke(Mesh& mesh, const QVector3D& from, const QVector3D& to, float width, const Paint& colour);
/// Digits and a plus sign, with their top left at `corner`.
void figure(Mesh& mesh, const QVector3D& corner, std::string_view text, float height, const Paint& colour);
float figure_width(std::string_view text, float height);

} // namespace creel::solids
