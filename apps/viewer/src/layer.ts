import type { Recording } from "@gridmas/core/host";
import {
  type Box3,
  BoxGeometry,
  Group,
  InstancedMesh,
  type Material,
  Matrix4,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Vector3,
} from "three";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";
import type { Sight } from "./sight.ts";
import type { Space } from "./space.ts";

type Track = Recording["tracks"][number];

const CUBE = new BoxGeometry();
/** A box's edges as pairs of corners, where bit 0 of a corner is x, bit 1 is y and bit 2 is z. */
const EDGES = [0, 1, 2, 3, 4, 5, 6, 7, 0, 2, 1, 3, 4, 6, 5, 7, 0, 4, 1, 5, 2, 6, 3, 7];

/** Darkens the rim of each face, so that cells can be counted, unless the face is only a few pixels wide. */
function withRims(material: Material): Material {
  material.defines = { USE_UV: "" };
  material.onBeforeCompile = (shader) => {
    shader.fragmentShader = shader.fragmentShader.replace(
      "#include <color_fragment>",
      `vec2 pixel = max(fwidth(vUv), 1e-6);
      vec2 rim = (1.0 - smoothstep(0.3, 1.3, min(vUv, 1.0 - vUv) / pixel)) * (1.0 - smoothstep(0.1, 0.3, pixel));
      diffuseColor.rgb *= 1.0 - 0.5 * max(rim.x, rim.y);`,
    );
  };
  return material;
}

/** The meshes of one style. */
export class Layer extends Group {
  private readonly track: Track;
  private readonly isFlat: boolean;
  private readonly surface: Material;
  private readonly stroke: LineMaterial;
  private solids: InstancedMesh | undefined;
  private lines: LineSegments2 | undefined;

  constructor(track: Track, isFlat: boolean) {
    super();
    this.track = track;
    this.isFlat = isFlat;
    const { color, opacity, outline } = track;
    // A flat view has no depth: its styles are painted in order, which three.js does among transparent things.
    const look = { color, opacity, transparent: isFlat || opacity < 1, depthWrite: opacity === 1, depthTest: !isFlat };
    this.surface = withRims(isFlat ? new MeshBasicMaterial(look) : new MeshLambertMaterial(look));
    this.stroke = new LineMaterial({
      ...look,
      linewidth: outline ? 2.5 : 4,
      ...(outline && { transparent: true, depthTest: false }),
    });
  }

  show({ boxes, steps }: Sight, space: Space): void {
    this.solids?.dispose();
    this.lines?.geometry.dispose();
    this.clear();
    const placed = boxes.map((box) => space.box(box));
    const ends = steps.flat().map((point) => space.point(point));
    if (this.track.outline) for (const box of placed) ends.push(...edgesOf(box));
    else if (placed.length > 0) this.add((this.solids = this.solidsOf(placed)));
    if (ends.length === 0) return;
    // A line of no length has no direction to be widened across.
    const positions = ends.flatMap(({ x, y, z }, index) => [x + (index % 2) * 1e-6, y, z]);
    this.add((this.lines = new LineSegments2(new LineSegmentsGeometry().setPositions(positions), this.stroke)));
    this.lines.renderOrder = 1;
  }

  private solidsOf(boxes: readonly Box3[]): InstancedMesh {
    const mesh = new InstancedMesh(CUBE, this.surface, boxes.length);
    const [matrix, size, centre] = [new Matrix4(), new Vector3(), new Vector3()];
    boxes.forEach((box, index) => {
      box.getSize(size);
      mesh.setMatrixAt(
        index,
        matrix.makeScale(size.x, this.isFlat ? 1e-3 : size.y, size.z).setPosition(box.getCenter(centre)),
      );
    });
    mesh.castShadow = this.track.opacity === 1;
    mesh.receiveShadow = true;
    mesh.frustumCulled = false;
    return mesh;
  }
}

const edgesOf = ({ min, max }: Box3): Vector3[] =>
  EDGES.map(
    (corner) => new Vector3((corner & 1 ? max : min).x, (corner & 2 ? max : min).y, (corner & 4 ? max : min).z),
  );
