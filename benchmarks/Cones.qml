pragma ComponentBehavior: Bound

import QtQuick
import QtQuick3D

// The baseline: a bare Quick3D scene of 40 moving cones.
View3D {
    id: scene

    property real time

    width: 480
    height: 720

    environment: SceneEnvironment {
        backgroundMode: SceneEnvironment.Color
        clearColor: "#1f86ad"
    }

    NumberAnimation on time {
        from: 0
        to: 3600
        duration: 3600000
    }

    PerspectiveCamera {
        z: 600
    }

    DirectionalLight {
    }

    PrincipledMaterial {
        id: orange

        baseColor: "orange"
    }

    Repeater3D {
        model: 40

        Model {
            required property int index

            source: "#Cone"
            materials: [orange]
            scale: Qt.vector3d(0.3, 0.6, 0.3)
            eulerRotation.z: 90
            x: 180 * Math.sin(scene.time + index)
            y: (index - 20) * 16
        }
    }
}
