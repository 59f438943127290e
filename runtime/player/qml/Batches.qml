pragma ComponentBehavior: Bound

import QtQuick
import QtQuick3D
import Creel.Player

Repeater3D {
    id: batches

    required property CustomMaterial paint

    Model {
        id: drawn

        required property DrawnBatch modelData

        visible: modelData.used && !modelData.texture
        geometry: modelData.geometry
        instancing: modelData
        materials: [batches.paint]

        // Only for a studio's textured model, since a material is slow to make.
        Repeater3D {
            parent: drawn.parent
            model: drawn.modelData.texture ? 1 : 0

            TexturedBatch {
                batch: drawn.modelData
                seeThrough: batches.paint.sourceBlend !== CustomMaterial.NoBlend
            }
        }
    }
}
