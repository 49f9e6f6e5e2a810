import { colorsOf } from "@gridmas/core/host";
import {
  Box3,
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
import { GONE_COLOR } from "../../changes.ts";
import { kindsOf } from "../../kinds.ts";
import { type Point, type Region, around, clamp, edgesOf } from "../../region.ts";
import { type Sight, pointOf } from "../../sight.ts";
import { exposedCells } from "./cover.ts";
import type { Space } from "./space.ts";

const CUBE = new BoxGeometry();
/** A cell that has gone leaves a cube of this size, which hides little. */
const GONE_SIZE = 0.4;
/** The share of its light that is left to what has not changed. */
const FADED = 0.14;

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

/** The meshes of one style, or of what stayed in it, came to it or went from it. */
export class Layer extends Group {
  /** It is seen through. */
  readonly isOutline: boolean;
  private readonly surface: Material;
  private readonly stroke: LineMaterial;
  private solids: InstancedMesh | undefined;
  private lines: LineSegments2 | undefined;
  /** Without the cells that others cover. */
  private sight: Sight;
  private steps: (readonly [Vector3, Vector3])[] = [];

  constructor(sight: Sight) {
    super();
    const { track, change } = (this.sight = sight);
    this.isOutline = track.outline || change === "went";
    const { color, opacity } = change === "went" ? { color: GONE_COLOR, opacity: 1 } : track;
    const faded = (own: string): Color => new Color(own).multiplyScalar(change === "same" ? FADED : 1);
    const look = { color: faded(color), opacity, transparent: opacity < 1, depthWrite: opacity === 1 };
    const hasOwnColors = track.values && change !== "went";
    this.surface = withRims(new MeshLambertMaterial({ ...look, ...(hasOwnColors && { color: faded("#ffffff") }) }));
    this.stroke = new LineMaterial({
      ...look,
      linewidth: change === "went" ? 1.5 : track.outline ? 2.5 : 4,
      ...(this.isOutline && { transparent: true, depthTest: false }),
    });
  }

  show(whole: Sight, space: Space): void {
    this.solids?.dispose();
    this.lines?.geometry.dispose();
    this.clear();
    const { track } = whole;
    const sight = (this.sight = this.isOutline || track.opacity < 1 ? whole : { ...whole, cells: exposedCells(whole) });
    const solid = {
      ...sight,
      cells: track.outline ? new Uint32Array() : sight.cells,
      boxes: this.isOutline ? [] : sight.boxes,
    };
    if (solid.cells.length + solid.boxes.length > 0) this.add((this.solids = this.solidsOf(solid, space)));

    this.steps = sight.steps.map(([from, to]) => [space.point(from), space.point(to)]);
    const outlined = track.outline ? regionsOf(sight) : this.isOutline ? sight.boxes : [];
    const edges = outlined.flatMap(edgesOf).flat();
    const ends = [...this.steps.flat(), ...edges.map((corner) => space.point(corner))];
    if (ends.length === 0) return;
    // A line of no length has no direction to be widened across.
    const positions = ends.flatMap(({ x, y, z }, index) => [x + (index % 2) * 1e-6, y, z]);
    this.add((this.lines = new LineSegments2(new LineSegmentsGeometry().setPositions(positions), this.stroke)));
    this.lines.renderOrder = 1;
  }

  *hitsOf(ray: Ray, space: Space): Generator<Hit> {
    const [at, box] = [new Vector3(), new Box3()];
    const { sight } = this;
    const hitOf = (cell: Point): Hit => ({ distance: at.distanceTo(ray.origin), cell });
    for (const cell of sight.cells)
      if (ray.intersectBox(space.cube(sight, cell, box), at)) yield hitOf(pointOf(sight, cell).slice(0, 3));
    for (const region of sight.boxes) {
      const inside = (value: number, axis: number): number =>
        clamp(Math.floor(value), region.min[axis]!, region.max[axis]! - 1);
      if (ray.intersectBox(space.box(region), at)) yield hitOf(space.placeOf(at).map(inside));
    }
    const reach = Math.max(space.cell / 3, 0.01);
    for (const [from, to] of this.steps)
      if (ray.distanceSqToSegment(from, to, undefined, at) < reach ** 2) yield hitOf(space.placeOf(at).map(Math.floor));
  }

  private solidsOf(sight: Sight, space: Space): InstancedMesh {
    const { track, dimensions, change, cells, boxes } = sight;
    const mesh = new InstancedMesh(CUBE, this.surface, cells.length + boxes.length);
    const [matrix, size, centre, cube] = [new Matrix4(), new Vector3(), new Vector3(), new Box3()];
    const [{ values, ofCell }, colorOf] = [kindsOf(track, dimensions), colorsOf(track)];
    const colors: Color[] = [];
    const place = (index: number, box: Box3, kind: number): void => {
      box.getSize(size).multiplyScalar(change === "went" ? GONE_SIZE : 1);
      mesh.setMatrixAt(index, matrix.makeScale(size.x, size.y, size.z).setPosition(box.getCenter(centre)));
      if (track.values && change !== "went")
        mesh.setColorAt(index, (colors[kind] ??= new Color(colorOf(values[kind]))));
    };
    cells.forEach((cell, index) => place(index, space.cube(sight, cell, cube), ofCell[cell]!));
    boxes.forEach((box, index) => place(cells.length + index, space.box(box), values.length));
    mesh.castShadow = track.opacity === 1;
    mesh.receiveShadow = true;
    mesh.frustumCulled = false;
    return mesh;
  }
}

const regionsOf = (sight: Sight): Region[] => [
  ...Array.from(sight.cells, (cell) => around(pointOf(sight, cell))),
  ...sight.boxes,
];
