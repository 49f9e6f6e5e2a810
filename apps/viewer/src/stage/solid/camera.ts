import { Box3, MathUtils, PerspectiveCamera, Sphere, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

const OBLIQUE = new Vector3(0.8, 0.62, 1).normalize();
/** Leaves room for the axes. */
const MARGIN = 1.15;

/** A camera that the person orbits and zooms. */
export class Camera extends PerspectiveCamera {
  /** All that there is to see, however far it is from what is framed. */
  scenery = new Box3();
  private readonly controls: OrbitControls;
  /** What to keep in the picture as the window changes, until the person takes over. */
  private subject: Box3 | undefined;

  constructor(canvas: HTMLCanvasElement, onChange: () => void, onMoved: () => void) {
    super(30);
    this.controls = new OrbitControls(this, canvas);
    let isHeld = false;
    this.controls.addEventListener("start", () => (isHeld = true));
    this.controls.addEventListener("end", () => (isHeld = false));
    this.controls.addEventListener("change", () => {
      this.adjustLens();
      onChange();
      if (!isHeld) return;
      this.subject = undefined;
      onMoved();
    });
  }

  /** Where it is, and what it looks at. */
  get stance(): number[] {
    return [...this.position, ...this.controls.target];
  }

  set stance(stance: number[]) {
    this.subject = undefined;
    this.position.fromArray(stance);
    this.controls.target.fromArray(stance, 3);
    this.controls.update();
  }

  resize(aspect: number): void {
    this.aspect = aspect;
    if (this.subject) this.frame(this.subject);
    this.adjustLens();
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
    this.position.copy(box.getCenter(this.controls.target)).addScaledVector(OBLIQUE, distance);
    this.controls.update();
    this.adjustLens();
  }

  private adjustLens(): void {
    const { center, radius } = this.scenery.getBoundingSphere(new Sphere());
    const distance = this.controls.getDistance();
    this.near = distance / 100;
    this.far = distance + this.position.distanceTo(center) + radius;
    this.updateProjectionMatrix();
    this.updateMatrixWorld();
  }
}
