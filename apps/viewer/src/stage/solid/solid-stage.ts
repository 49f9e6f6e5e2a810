import { least } from "d3-array";
import { DirectionalLight, HemisphereLight, Raycaster, Scene, Vector2, Vector3, WebGLRenderer } from "three";
import { type Point, type Region, type Step, around, edgesOf } from "../../region.ts";
import type { Sight } from "../../sight.ts";
import { type Pixel, type Stage, type StageEvents, beforeRepaint } from "../stage.ts";
import { Camera } from "./camera.ts";
import { Layer } from "./layer.ts";
import { Space } from "./space.ts";

interface Pose {
  readonly region: Region;
  readonly stance: number[];
}

/** A picture in three dimensions, with its lights and camera. */
export class SolidStage implements Stage {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera: Camera;
  private readonly whole: Region;
  private readonly drawSoon: () => void;
  private readonly layers = new Map<string, Layer>();
  private sights: readonly Sight[] = [];
  private space: Space;
  /** However many things change before a repaint, the meshes are made once. */
  private areMeshesStale = false;

  /** Undefined if the browser has no WebGL. */
  static open(canvas: HTMLCanvasElement, whole: Region, events: StageEvents): Stage | undefined {
    // The buffer is kept so that "Save image" gets the picture.
    const context = canvas.getContext("webgl2", { antialias: true, preserveDrawingBuffer: true });
    return context ? new SolidStage(new WebGLRenderer({ canvas, context, alpha: true }), whole, events) : undefined;
  }

  private constructor(renderer: WebGLRenderer, whole: Region, events: StageEvents) {
    const canvas = renderer.domElement;
    [this.renderer, this.whole, this.space] = [renderer, whole, new Space(whole)];
    Object.assign(renderer.shadowMap, { enabled: true, autoUpdate: false });
    this.drawSoon = beforeRepaint(() => {
      if (this.areMeshesStale) this.makeMeshes();
      renderer.render(this.scene, this.camera);
      events.onDrawn();
    });
    this.camera = new Camera(canvas, this.drawSoon, () => events.onMoved());
    this.scene.add(...lights());
    canvas.addEventListener("webglcontextrestored", () => this.remake());
    new ResizeObserver(() => {
      renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
      renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
      this.camera.resize(canvas.clientWidth / canvas.clientHeight || 1);
      this.drawSoon();
    }).observe(canvas);
  }

  get pose(): unknown {
    return { region: this.space.region, stance: this.camera.stance } satisfies Pose;
  }

  set pose(pose: unknown) {
    this.fit((pose as Pose).region);
    this.camera.stance = (pose as Pose).stance;
  }

  get directions(): Pixel[] {
    return [new Vector3(1, 0, 0), new Vector3(0, 0, 1), new Vector3(0, 1, 0)].map((axis) => {
      const { x, y } = axis.transformDirection(this.camera.matrixWorldInverse);
      return [x, -y];
    });
  }

  show(sights: readonly Sight[]): void {
    this.areMeshesStale ||= sights !== this.sights;
    this.sights = sights;
    this.drawSoon();
  }

  fit(region: Region): void {
    this.space = new Space(region);
    this.camera.limit(this.space.box(this.whole), this.space.cell);
    this.camera.frame(this.space.box(region));
    this.remake();
  }

  pixelOf(point: Point): Pixel | undefined {
    const { clientWidth, clientHeight } = this.renderer.domElement;
    const seen = this.space.point(point).applyMatrix4(this.camera.matrixWorldInverse);
    if (seen.z > -this.camera.near) return undefined;
    const { x, y } = seen.applyMatrix4(this.camera.projectionMatrix);
    return [((1 + x) / 2) * clientWidth, ((1 - y) / 2) * clientHeight];
  }

  /** An outline is seen through, so it counts only where there is nothing else. */
  cellAt([left, top]: Pixel): Point | undefined {
    const { clientWidth, clientHeight } = this.renderer.domElement;
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2((2 * left) / clientWidth - 1, 1 - (2 * top) / clientHeight), this.camera);
    const nearest = (isOutline: boolean): Point | undefined => {
      const layers = [...this.layers.values()].filter((layer) => layer.visible && layer.isOutline === isOutline);
      const hits = layers.flatMap((layer) => [...layer.hitsOf(caster.ray, this.space)]);
      return least(hits, ({ distance }) => distance)?.cell;
    };
    return nearest(false) ?? nearest(true);
  }

  outlineOf(cell: Point): Step[] {
    return edgesOf(around(cell));
  }

  private remake(): void {
    this.areMeshesStale = true;
    this.drawSoon();
  }

  private makeMeshes(): void {
    for (const layer of this.layers.values()) layer.visible = false;
    this.sights.forEach((sight, order) => {
      const key = `${sight.change} ${sight.track.name}`;
      const layer = this.layers.get(key) ?? new Layer(sight);
      this.layers.set(key, Object.assign(layer, { visible: true, renderOrder: order }));
      layer.show(sight, this.space);
      this.scene.add(layer);
    });
    this.renderer.shadowMap.needsUpdate = true;
    this.areMeshesStale = false;
  }
}

/** A sun that casts shadows, and weaker lights that give each of the six sides a shade of its own. */
function lights(): (DirectionalLight | HemisphereLight)[] {
  const sun = new DirectionalLight("#fff6e8", 2.1);
  sun.position.set(0.45, 1.7, 1);
  sun.castShadow = true;
  sun.shadow.mapSize.setScalar(2048);
  sun.shadow.normalBias = 0.003;
  sun.shadow.radius = 3;
  Object.assign(sun.shadow.camera, { left: -0.9, right: 0.9, top: 0.9, bottom: -0.9, near: 1, far: 3 });
  const back = new DirectionalLight("#dbe6ff", 1.1);
  back.position.set(-1, -0.8, -0.4);
  return [sun, back, new HemisphereLight("#e4ecff", "#7d86a8", 1.35)];
}
