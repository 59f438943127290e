import QtQuick
import QtQuick3D
import Creel.Player

Model {
    id: drawn

    required property DrawnBatch batch
    required property bool seeThrough

    visible: batch.used
    geometry: batch.geometry
    instancing: batch

    materials: CustomMaterial {
        property bool blends: drawn.seeThrough
        property TextureInput skin: TextureInput {
            texture: Texture {
                textureData: drawn.batch.texture
                generateMipmaps: true
                mipFilter: Texture.Linear
                // Qt 6.4 would go on telling a destroyed texture of its data's changes, and crash.
                Component.onDestruction: textureData = null
            }
        }

        shadingMode: CustomMaterial.Unshaded
        cullMode: Material.NoCulling
        sourceBlend: drawn.seeThrough ? CustomMaterial.One : CustomMaterial.NoBlend
        destinationBlend: drawn.seeThrough ? CustomMaterial.OneMinusSrcAlpha : CustomMaterial.NoBlend
        vertexShader: "textured.vert"
        fragmentShader: "textured.frag"
    }
}
