pragma ComponentBehavior: Bound

import QtQuick
import QtQuick3D
import Creel.View

Repeater3D {
    id: batches

    required property CustomMaterial paint

    Model {
        required property Batch modelData

        visible: modelData.used
        geometry: modelData.geometry
        instancing: modelData
        materials: [batches.paint]
    }
}
