import { type Track, colorsOf } from "@gridmas/core/host";
import {
  type Box3,
  BoxGeometry,
  Color,
  Group,
  InstancedMesh,
  type Material,
  Matrix4,
  MeshLambertMaterial,
  type Ray,
  Vector3,
} from "three";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";
import { type Point, type Region, around, clamp, edgesOf } from "../../region.ts";
import { CHANGE_COLORS, type Sight, pointOf } from "../../sight.ts";
import type { Space } from "./space.ts";

const CUBE = new BoxGeometry();

/** Where a ray meets a layer. */
export interface Hit {
  readonly distance: number;
  readonly cell: Point;
}

/** Darkens the rim of each face, so that cells can be counted, unless the face is only a few pixels wide. */
function withRims(material: Material): Material {
  material.defines = { USE_UV: "" };
  material.onBeforeCompile = (shader) => {
    shader.fragmentShader = shader.fragmentShader.replace(
      "#include <color_fragment>",
      `$&
      vec2 pixel = max(fwidth(vUv), 1e-6);
      vec2 rim = (1.0 - smoothstep(0.3, 1.3, min(vUv, 1.0 - vUv) / pixel)) * (1.0 - smoothstep(0.1, 0.3, pixel));
      diffuseColor.rgb *= 1.0 - 0.5 * max(rim.x, rim.y);`,
    );
  };
  return material;
}

/** The meshes of one style, or of what came to it or went from it. */
export class Layer extends Group {
  readonly isOutline: boolean;
  private readonly track: Track;
  private readonly surface: Material;
  private readonly stroke: LineMaterial;
  private solids: InstancedMesh | undefined;
  private lines: LineSegments2 | undefined;
  private shapes: { readonly region: Region; readonly box: Box3 }[] = [];
  private steps: (readonly [Vector3, Vector3])[] = [];

  constructor({ track, change }: Sight) {
    super();
    this.track = track;
    this.isOutline = track.outline || Boolean(change);
    const { color, opacity } = change ? { color: CHANGE_COLORS[change], opacity: 1 } : track;
    const look = { color, opacity, transparent: opacity < 1, depthWrite: opacity === 1 };
    this.surface = withRims(new MeshLambertMaterial({ ...look, ...(track.values && { color: "#ffffff" }) }));
    this.stroke = new LineMaterial({
      ...look,
      linewidth: change ? 1.5 : track.outline ? 2.5 : 4,
      // What came is solid, and the solids hide its far edges.
      ...(this.isOutline && change !== "came" && { transparent: true, depthTest: false }),
    });
  }

  show(sight: Sight, space: Space): void {
    this.solids?.dispose();
    this.lines?.geometry.dispose();
    this.clear();
    const regions = [...sight.cells.map((cell) => around(pointOf(sight, cell))), ...sight.boxes];
    this.shapes = regions.map((region) => ({ region, box: space.box(region) }));
    this.steps = sight.steps.map(([from, to]) => [space.point(from), space.point(to)]);
    if (!this.isOutline && regions.length > 0) this.add((this.solids = this.solidsOf(sight)));
    const edges = this.isOutline ? regions.flatMap(edgesOf).flat() : [];
    const ends = [...this.steps.flat(), ...edges.map((corner) => space.point(corner))];
    if (ends.length === 0) return;
    // A line of no length has no direction to be widened across.
    const positions = ends.flatMap(({ x, y, z }, index) => [x + (index % 2) * 1e-6, y, z]);
    this.add((this.lines = new LineSegments2(new LineSegmentsGeometry().setPositions(positions), this.stroke)));
    this.lines.renderOrder = 1;
  }

  *hitsOf(ray: Ray, space: Space): Generator<Hit> {
    const at = new Vector3();
    for (const { region, box } of this.shapes) {
      if (!ray.intersectBox(box, at)) continue;
      const inside = (value: number, axis: number): number =>
        clamp(Math.floor(value), region.min[axis]!, region.max[axis]! - 1);
      yield { distance: at.distanceTo(ray.origin), cell: space.placeOf(at).map(inside) };
    }
    const reach = Math.max(space.cell / 3, 0.01);
    for (const [from, to] of this.steps)
      if (ray.distanceSqToSegment(from, to, undefined, at) < reach ** 2)
        yield { distance: at.distanceTo(ray.origin), cell: space.placeOf(at).map(Math.floor) };
  }

  private solidsOf({ cells }: Sight): InstancedMesh {
    const { values, opacity } = this.track;
    const mesh = new InstancedMesh(CUBE, this.surface, this.shapes.length);
    const [matrix, size, centre, color] = [new Matrix4(), new Vector3(), new Vector3(), new Color()];
    const colorOf = colorsOf(this.track);
    this.shapes.forEach(({ box }, index) => {
      box.getSize(size);
      mesh.setMatrixAt(index, matrix.makeScale(size.x, size.y, size.z).setPosition(box.getCenter(centre)));
      if (values) mesh.setColorAt(index, color.set(colorOf(values[cells[index]!])));
    });
    mesh.castShadow = opacity === 1;
    mesh.receiveShadow = true;
    mesh.frustumCulled = false;
    return mesh;
  }
}
