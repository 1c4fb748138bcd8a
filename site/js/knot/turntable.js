// Shows an STL model with three.js, as if on a turntable. The visitor turns it by dragging or with
// the arrow keys. The knot page uses it to preview a 3D print.
import * as THREE from "three";
import { STLLoader } from "three/addons/loaders/STLLoader.js";
import { toCreasedNormals } from "three/addons/utils/BufferGeometryUtils.js";
import { arrowOf } from "../shared/dom.js";

/** In radians: `spin` turns the table anticlockwise, and `tilt` leans it back from face on. */
const FIRST_VIEW = { spin: -0.26, tilt: 0.6, zoom: 1 };
const MAX_ZOOM = 16;
const RADIANS_PER_KEY = Math.PI / 18;
const RADIANS_PER_PIXEL = 0.008;
/** From the camera to the table, in radii of the model. */
const DISTANCE = 5;
/** In degrees. It just contains a sphere of radius 1 at that distance. */
const FIELD_OF_VIEW = THREE.MathUtils.radToDeg(2 * Math.asin(1 / DISTANCE));
/** Faces that meet at a sharper angle than this keep their edge. */
const CREASE = Math.PI / 4;
/** The brightness of the model's lowest point, where its highest has 1. */
const DEEPEST_SHADE = 0.25;
const SURFACE = { vertexColors: true, shininess: 50, specular: 0x282828 };

/** A canvas that shows one model at a time. CSS decides its size. */
export class Turntable {
  #renderer;
  #scene = new THREE.Scene();
  #camera = new THREE.PerspectiveCamera(FIELD_OF_VIEW, 1, DISTANCE - 2, DISTANCE + 2);
  #material = new THREE.MeshPhongMaterial(SURFACE);
  #mesh = new THREE.Mesh(new THREE.BufferGeometry(), this.#material);
  #view = { ...FIRST_VIEW };
  /** The point to zoom towards: the vertex nearest to the centre, since the centre is a hole. */
  #focus = new THREE.Vector3();
  #frame = 0;

  /**
   * Throws if there is no WebGL.
   * @param {HTMLCanvasElement} canvas
   */
  constructor(canvas) {
    this.#renderer = new THREE.WebGLRenderer({ canvas, alpha: true, antialias: true });
    const lamp = new THREE.DirectionalLight(0xffffff, 2.6);
    lamp.position.set(-2, 3, 3);
    this.#scene.add(this.#mesh, lamp, new THREE.HemisphereLight(0xffffff, 0x808080, 1.7));
    this.#camera.position.z = DISTANCE;

    this.#listenForTurns(canvas);
    this.#followPixelDensity();
    new ResizeObserver(() => this.#repaint()).observe(canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#repaint());
    canvas.addEventListener("webglcontextrestored", () => this.#repaint());
  }

  /**
   * Replace the model, and keep the view.
   * @param {ArrayBuffer} stl
   */
  show(stl) {
    const geometry = toCreasedNormals(new STLLoader().parse(stl), CREASE);
    fitInUnitSphere(geometry);
    shadeByDepth(geometry);
    this.clear();
    this.#focus = nearestToOrigin(geometry);
    this.#mesh.geometry = geometry;
  }

  clear() {
    this.#mesh.geometry.dispose();
    this.#mesh.geometry = new THREE.BufferGeometry();
    this.#repaint();
  }

  /** @param {number} factor Above 1 to come closer. */
  zoom(factor) {
    this.#view.zoom = THREE.MathUtils.clamp(this.#view.zoom * factor, 1, MAX_ZOOM);
    this.#repaint();
  }

  /** Go back to the first view, which shows the whole model. */
  fit() {
    this.#view = { ...FIRST_VIEW };
    this.#repaint();
  }

  /** @param {HTMLCanvasElement} canvas */
  #listenForTurns(canvas) {
    // A swipe that begins up or down scrolls the page. One that begins sideways turns the model.
    canvas.style.touchAction = "pan-y pinch-zoom";
    /** @type {PointerEvent | null} The latest event of the drag in progress. */
    let last = null;
    canvas.addEventListener("pointerdown", (event) => {
      if (event.button || !event.isPrimary) return;
      canvas.setPointerCapture(event.pointerId);
      last = event;
    });
    canvas.addEventListener("pointermove", (event) => {
      if (event.pointerId !== last?.pointerId) return;
      const [right, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
      this.#turn(right * RADIANS_PER_PIXEL, down * RADIANS_PER_PIXEL);
      last = event;
    });
    canvas.addEventListener("lostpointercapture", () => (last = null));
    canvas.addEventListener("keydown", (event) => {
      const arrow = arrowOf(event);
      if (arrow) this.#turn(arrow[0] * RADIANS_PER_KEY, arrow[1] * RADIANS_PER_KEY);
    });
  }

  /**
   * Turn the model so that its near edge moves right and down, by angles in radians.
   * @param {number} right
   * @param {number} down
   */
  #turn(right, down) {
    this.#view.spin += right;
    this.#view.tilt = THREE.MathUtils.clamp(this.#view.tilt - down, 0, Math.PI);
    this.#repaint();
  }

  /** Repaint when the window moves to a screen with another pixel density. */
  #followPixelDensity() {
    this.#repaint();
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", () => this.#followPixelDensity(), { once: true });
  }

  /** Paint in the next frame, once for all that has changed by then. */
  #repaint() {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#paint());
  }

  #paint() {
    const canvas = this.#renderer.domElement;
    const { clientWidth: width, clientHeight: height } = canvas;
    if (!width || !height) return;
    const [across, down] = [width, height].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== across || canvas.height !== down)
      this.#renderer.setSize(across, down, false);
    // The model has the theme's accent colour.
    const thread = getComputedStyle(canvas).getPropertyValue("--thread");
    this.#material.color.setStyle(thread.trim());
    this.#placeCamera(width / height);
    this.#renderer.render(this.#scene, this.#camera);
  }

  /**
   * Apply the view to the model and the camera. At zoom 1 the unit sphere just fits the canvas, so
   * the whole model is visible however it is turned.
   * @param {number} aspect
   */
  #placeCamera(aspect) {
    const { spin, tilt, zoom } = this.#view;
    this.#mesh.rotation.set(-tilt, 0, spin);
    // Shift the model so that `#focus` moves towards the middle as the zoom grows. At zoom 1 there
    // is no shift.
    this.#mesh.position.copy(this.#focus).applyEuler(this.#mesh.rotation);
    this.#mesh.position.multiplyScalar(1 / zoom - 1);
    this.#camera.aspect = aspect;
    this.#camera.zoom = zoom * Math.min(aspect, 1);
    this.#camera.updateProjectionMatrix();
  }
}

/**
 * Call a function with each vertex.
 * @param {THREE.BufferGeometry} geometry
 * @param {(vertex: THREE.Vector3) => void} visit Must not keep the object, which is reused.
 */
function eachVertex(geometry, visit) {
  const positions = geometry.getAttribute("position");
  const vertex = new THREE.Vector3();
  for (let i = 0; i < positions.count; i++) visit(vertex.fromBufferAttribute(positions, i));
}

/**
 * Move and scale a model to fit the unit sphere. The centre is the mean of the vertices, because a
 * triangle would wobble if it turned about the centre of its bounding box.
 * @param {THREE.BufferGeometry} geometry
 */
function fitInUnitSphere(geometry) {
  const centre = new THREE.Vector3();
  eachVertex(geometry, (vertex) => centre.add(vertex));
  centre.divideScalar(geometry.getAttribute("position").count);
  let radius = 0;
  eachVertex(geometry, (vertex) => (radius = Math.max(radius, vertex.distanceTo(centre))));
  geometry.translate(-centre.x, -centre.y, -centre.z).scale(1 / radius, 1 / radius, 1 / radius);
}

/**
 * Darken the lower parts of a model, so that its crossings can be read even from above.
 * @param {THREE.BufferGeometry} geometry
 */
function shadeByDepth(geometry) {
  const { min, max } = new THREE.Box3().setFromObject(new THREE.Mesh(geometry));
  const positions = geometry.getAttribute("position");
  const shades = new THREE.BufferAttribute(new Float32Array(3 * positions.count), 3);
  for (let i = 0; i < positions.count; i++) {
    const shade = THREE.MathUtils.mapLinear(positions.getZ(i), min.z, max.z, DEEPEST_SHADE, 1);
    shades.setXYZ(i, shade, shade, shade);
  }
  geometry.setAttribute("color", shades);
}

/**
 * Return the vertex that is nearest to the origin.
 * @param {THREE.BufferGeometry} geometry
 */
function nearestToOrigin(geometry) {
  const nearest = new THREE.Vector3(Infinity, 0, 0);
  eachVertex(geometry, (vertex) => {
    if (vertex.lengthSq() < nearest.lengthSq()) nearest.copy(vertex);
  });
  return nearest;
}
