import QtQuick
import QtQuick3D
import Creel.Player

View3D {
    id: view

    required property SceneDrawer scene

    // Straight into the window: without a GPU, a pass through a texture costs as much as the scene.
    renderMode: View3D.Underlay

    // Qt 6.8 would make the default one on the wrong thread.
    environment: SceneEnvironment {
    }

    PerspectiveCamera {
        position: view.scene.cameraPosition
        eulerRotation: Qt.vector3d(-view.scene.pitch, 0, 0)
        fieldOfView: view.scene.fieldOfView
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

    Batches {
        model: view.scene.solids
        paint: solid
    }

    Batches {
        model: view.scene.veils
        paint: seeThrough
    }
}
