// The baseline of the web player: three.js alone, with the 40 moving cones of Cones.qml.

import { ConeGeometry, DirectionalLight, Mesh, MeshLambertMaterial, PerspectiveCamera, Scene, WebGLRenderer } from "three";

const renderer = new WebGLRenderer({ canvas: document.getElementById("canvas") });
renderer.setSize(innerWidth, innerHeight);
const camera = new PerspectiveCamera(60, innerWidth / innerHeight, 1, 2000);
camera.position.z = 600;
const scene = new Scene().add(new DirectionalLight());
const [shape, paint] = [new ConeGeometry(25, 50), new MeshLambertMaterial({ color: "orange" })];
const cones = Array.from({ length: 40 }, () => new Mesh(shape, paint));
scene.add(...cones);

function draw(nowMs) {
    cones.forEach((cone, index) => cone.position.set(180 * Math.sin(nowMs / 1000 + index), 16 * (index - 20), 0));
    renderer.render(scene, camera);
    requestAnimationFrame(draw);
}

draw(0);
performance.mark("first frame");
