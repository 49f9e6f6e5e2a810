import { type Box3, MOUSE, MathUtils, PerspectiveCamera, TOUCH, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

const OBLIQUE = new Vector3(0.8, 0.62, 1).normalize();
const FROM_ABOVE = new Vector3(0, 1, 1e-5).normalize();
const MARGIN = 1.05;

/** A camera that the person orbits and zooms, or over a flat scene pans and zooms. */
export class Camera extends PerspectiveCamera {
  private readonly controls: OrbitControls;
  private readonly direction: Vector3;
  /** What to keep in the picture as the window changes, until the person takes over. */
  private subject: Box3 | undefined;

  constructor(canvas: HTMLCanvasElement, isFlat: boolean, onMove: () => void) {
    super(30);
    this.direction = isFlat ? FROM_ABOVE : OBLIQUE;
    this.controls = new OrbitControls(this, canvas);
    if (isFlat) {
      this.controls.enableRotate = false;
      this.controls.zoomToCursor = true;
      this.controls.mouseButtons.LEFT = MOUSE.PAN;
      this.controls.touches.ONE = TOUCH.PAN;
    }
    this.controls.addEventListener("start", () => (this.subject = undefined));
    this.controls.addEventListener("change", () => {
      this.adjustLens();
      onMove();
    });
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
    const right = new Vector3().crossVectors(this.up, this.direction).normalize();
    const up = new Vector3().crossVectors(this.direction, right);
    const slope = Math.tan(MathUtils.degToRad(this.fov / 2)) / MARGIN;
    const sides = [up.divideScalar(slope), right.divideScalar(slope * this.aspect)];
    const distance = Math.max(
      ...sides.flatMap((side) => [1, -1].map((sign) => reach(this.direction.clone().addScaledVector(side, sign)))),
    );
    this.position.copy(box.getCenter(this.controls.target)).addScaledVector(this.direction, distance);
    this.controls.update();
  }

  private adjustLens(): void {
    const distance = this.controls.getDistance();
    this.near = distance / 100;
    this.far = distance + 4;
    this.updateProjectionMatrix();
  }
}
