import { Box3, MathUtils, PerspectiveCamera, Sphere, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { TOWARDS_CAMERA } from "./cover.ts";

const OBLIQUE = new Vector3(TOWARDS_CAMERA[0], TOWARDS_CAMERA[2], TOWARDS_CAMERA[1]);
const FIELD_OF_VIEW = 30;
/** Leaves room for the axes. */
const MARGIN = 1.15;
/** Just outside the unit cube that is framed. From here on the lens zooms, so the camera never ends up inside a solid. */
const NEAREST = 1.1;
/** As distances: where one cell fills half the window, where 32-bit floats give out, and where the scenery is small. */
const [CELLS_AWAY, MIN_DISTANCE, RADII_AWAY] = [8, 1e-4, 16];

/** A camera that the person orbits and zooms. */
export class Camera extends PerspectiveCamera {
  /** What the person moves. The camera follows it, but no nearer than `NEAREST`. */
  private readonly rig = new PerspectiveCamera(FIELD_OF_VIEW);
  private readonly controls: OrbitControls;
  /** All that there is to see, however far it is from what is framed. */
  private scenery = new Box3();
  /** What to keep in the picture as the window changes, until the person takes over. */
  private subject: Box3 | undefined;

  constructor(canvas: HTMLCanvasElement, onChange: () => void, onMoved: () => void) {
    super(FIELD_OF_VIEW);
    this.rig.position.copy(OBLIQUE);
    this.controls = new OrbitControls(this.rig, canvas);
    let isHeld = false;
    this.controls.addEventListener("start", () => (isHeld = true));
    this.controls.addEventListener("end", () => (isHeld = false));
    this.controls.addEventListener("change", () => {
      this.followRig();
      onChange();
      if (!isHeld) return;
      this.subject = undefined;
      onMoved();
    });
  }

  /** Where it is, and what it looks at. */
  get stance(): number[] {
    return [...this.rig.position, ...this.controls.target];
  }

  set stance(stance: number[]) {
    this.subject = undefined;
    this.rig.position.fromArray(stance);
    this.controls.target.fromArray(stance, 3);
    this.controls.update();
  }

  /** Keeps the person near the scenery, whose cells have this edge. */
  limit(scenery: Box3, cell: number): void {
    const { radius } = scenery.getBoundingSphere(new Sphere());
    this.scenery = scenery;
    this.controls.minDistance = Math.min(Math.max(CELLS_AWAY * cell, MIN_DISTANCE), NEAREST);
    this.controls.maxDistance = RADII_AWAY * Math.max(radius, 1);
  }

  resize(aspect: number): void {
    this.aspect = aspect;
    if (this.subject) this.frame(this.subject);
    this.followRig();
  }

  /** Moves back until every corner of the box is in the picture. */
  frame(box: Box3): void {
    this.subject = box;
    const half = box.getSize(new Vector3()).divideScalar(2);
    const reach = ({ x, y, z }: Vector3): number => Math.abs(x) * half.x + Math.abs(y) * half.y + Math.abs(z) * half.z;
    const right = new Vector3().crossVectors(this.up, OBLIQUE).normalize();
    const up = new Vector3().crossVectors(OBLIQUE, right);
    const slope = Math.tan(MathUtils.degToRad(this.fov / 2)) / MARGIN;
    const sides = [up.divideScalar(slope), right.divideScalar(slope * this.aspect)];
    const distance = Math.max(
      ...sides.flatMap((side) => [1, -1].map((sign) => reach(OBLIQUE.clone().addScaledVector(side, sign)))),
    );
    this.rig.position.copy(box.getCenter(this.controls.target)).addScaledVector(OBLIQUE, distance);
    this.controls.update();
    this.followRig();
  }

  private followRig(): void {
    const { rig, controls, scenery } = this;
    const strayed = controls.target.clone().sub(scenery.clampPoint(controls.target, new Vector3()));
    for (const point of [controls.target, rig.position]) point.sub(strayed);
    const wanted = controls.getDistance();
    const distance = Math.max(wanted, NEAREST);
    this.position.lerpVectors(controls.target, rig.position, distance / wanted);
    this.quaternion.copy(rig.quaternion);
    this.zoom = distance / wanted;
    this.near = distance / 100;
    this.far = distance + scenery.distanceToPoint(this.position) + scenery.getSize(new Vector3()).length();
    this.updateProjectionMatrix();
    this.updateMatrixWorld();
  }
}
