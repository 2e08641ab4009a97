// A three.js viewer as its manual would have it: one glTF, lit by an environment, drawn on demand.
import { Box3, NeutralToneMapping, PerspectiveCamera, PMREMGenerator, Scene, Sphere, WebGLRenderer } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { RoomEnvironment } from 'three/addons/environments/RoomEnvironment.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { fieldOfView, query, size } from './viewer';

const loading = new GLTFLoader().loadAsync(query('model'));
const renderer = new WebGLRenderer({ antialias: true, alpha: true });
renderer.setSize(size.width, size.height);
renderer.toneMapping = NeutralToneMapping;
document.body.append(renderer.domElement);
const scene = new Scene();
scene.environment = new PMREMGenerator(renderer).fromScene(new RoomEnvironment(), 0.04).texture;
const camera = new PerspectiveCamera(fieldOfView, size.width / size.height);
const controls = new OrbitControls(camera, renderer.domElement);
const bounds = new Sphere();
const draw = (): void => renderer.render(scene, camera);

function place(yaw: number, pitch: number, distance: number): void {
  const radians = Math.PI / 180;
  camera.position
    .setFromSphericalCoords(5 * distance * bounds.radius, (90 - pitch) * radians, yaw * radians)
    .add(bounds.center);
  controls.update();
}

window.viewer = {
  ready: loading.then(({ scene: model }) => {
    scene.add(model);
    new Box3().setFromObject(model).getBoundingSphere(bounds);
    Object.assign(camera, { near: bounds.radius / 2, far: 20 * bounds.radius }).updateProjectionMatrix();
    controls.target.copy(bounds.center);
    place(30, 25, 1);
    draw();
  }),
  turn(...pose) {
    place(...pose);
    requestAnimationFrame(draw);
  },
};
