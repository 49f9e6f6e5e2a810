import type { Recording } from "@gridmas/core/host";
import { DirectionalLight, HemisphereLight, Scene, WebGLRenderer } from "three";
import { Camera } from "./camera.ts";
import { Layer } from "./layer.ts";
import type { Region, Sight } from "./sight.ts";
import { Space } from "./space.ts";

/** The canvas, with its lights and camera. It draws only after something has changed. */
export class Stage {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera: Camera;
  private readonly layers: Layer[];
  private space = new Space({ min: [0], max: [1] });
  private isDrawDue = false;

  /** Undefined if the browser has no WebGL. */
  static open(canvas: HTMLCanvasElement, recording: Recording): Stage | undefined {
    // The buffer is kept so that "Save image" gets the picture.
    const context = canvas.getContext("webgl2", { antialias: true, preserveDrawingBuffer: true });
    return context ? new Stage(canvas, context, recording) : undefined;
  }

  private constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext, { tracks, dimensions }: Recording) {
    const isFlat = dimensions === 2;
    this.renderer = new WebGLRenderer({ canvas, context, alpha: true });
    this.renderer.shadowMap.enabled = !isFlat;
    this.renderer.shadowMap.autoUpdate = false;
    this.camera = new Camera(canvas, isFlat, () => this.drawSoon());
    this.layers = tracks.map((track, index) => Object.assign(new Layer(track, isFlat), { renderOrder: index }));
    this.scene.add(...lights(), ...this.layers);
    canvas.addEventListener("webglcontextrestored", () => this.relight());
    new ResizeObserver(() => {
      this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
      this.renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
      this.camera.resize(canvas.clientWidth / canvas.clientHeight || 1);
      this.drawSoon();
    }).observe(canvas);
  }

  /** Scales to a region and frames it. What is shown has to be given again afterwards. */
  focus(region: Region): void {
    this.space = new Space(region);
    this.camera.frame(this.space.box(region));
  }

  show(sights: readonly Sight[]): void {
    this.layers.forEach((layer, index) => layer.show(sights[index]!, this.space));
    this.relight();
  }

  private relight(): void {
    this.renderer.shadowMap.needsUpdate = true;
    this.drawSoon();
  }

  private drawSoon(): void {
    if (this.isDrawDue) return;
    this.isDrawDue = true;
    requestAnimationFrame(() => {
      this.isDrawDue = false;
      this.renderer.render(this.scene, this.camera);
    });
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
