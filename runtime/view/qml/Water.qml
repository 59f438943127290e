import QtQuick
import QtQuick3D
import Creel.View

View3D {
    id: water

    required property Stage stage
    required property Diorama diorama
    required property Lakeside lakeside
    required property bool showsBoard
    required property bool showsLake

    // Straight into the window: without a GPU, a pass through a texture costs as much as the scene.
    renderMode: View3D.Underlay

    // Qt 6.8 would make the default one on the wrong thread.
    environment: SceneEnvironment {
    }

    PerspectiveCamera {
        position: water.showsBoard ? water.diorama.cameraPosition : water.showsLake ? water.lakeside.cameraPosition : water.stage.cameraPosition
        eulerRotation: Qt.vector3d(water.showsBoard ? -water.diorama.pitch : 0, 0, 0)
        fieldOfView: water.showsBoard ? water.diorama.fieldOfView : water.stage.fieldOfView
        clipNear: 4
        clipFar: 2000
    }

    CustomMaterial {
        id: solid

        shadingMode: CustomMaterial.Unshaded
        cullMode: Material.NoCulling
        vertexShader: "painted.vert"
        fragmentShader: "painted.frag"
    }

    CustomMaterial {
        id: seeThrough

        shadingMode: CustomMaterial.Unshaded
        cullMode: Material.NoCulling
        sourceBlend: CustomMaterial.One
        destinationBlend: CustomMaterial.OneMinusSrcAlpha
        vertexShader: "painted.vert"
        fragmentShader: "painted.frag"
    }

    Node {
        visible: !water.showsBoard && !water.showsLake

        Batches {
            model: water.stage.solids
            paint: solid
        }

        Batches {
            model: water.stage.veils
            paint: seeThrough
        }
    }

    Node {
        visible: water.showsLake

        Batches {
            model: water.lakeside.solids
            paint: solid
        }

        Batches {
            model: water.lakeside.veils
            paint: seeThrough
        }
    }

    Node {
        visible: water.showsBoard

        Batches {
            model: water.diorama.solids
            paint: solid
        }

        Batches {
            model: water.diorama.veils
            paint: seeThrough
        }
    }
}
