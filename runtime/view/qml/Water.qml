pragma ComponentBehavior: Bound

import QtQuick
import QtQuick3D
import Creel.View

View3D {
    id: water

    required property Stage stage

    // Straight into the window: without a GPU, a pass through a texture costs as much as the scene.
    renderMode: View3D.Underlay

    // Qt 6.8 would make the default one on the wrong thread.
    environment: SceneEnvironment {
    }

    PerspectiveCamera {
        position: water.stage.cameraPosition
        fieldOfView: water.stage.fieldOfView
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

    Repeater3D {
        model: water.stage.solids

        Model {
            required property Batch modelData

            visible: modelData.used
            geometry: modelData.geometry
            instancing: modelData
            materials: [solid]
        }
    }

    Repeater3D {
        model: water.stage.veils

        Model {
            required property Batch modelData

            visible: modelData.used
            geometry: modelData.geometry
            instancing: modelData
            materials: [seeThrough]
        }
    }
}
