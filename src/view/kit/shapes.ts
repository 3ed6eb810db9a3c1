export type Point = readonly [x: number, y: number, z: number];
/** A flat convex polygon a, b, c, ... whose outward side is that of (b - a) x (c - a). */
export type Face = readonly Point[];
/** Every shape here is centred on its origin, unless its points are given. */
export type Shape = readonly Face[];
type Corner = readonly [number, number];

/**
 * A skin over rings of equally many points, closed at both ends. A ring may shrink to one place, for a tip.
 * The rings may run either way round.
 */
export function loft(rings: readonly (readonly Point[])[]): Shape {
  const faces = [...skin(rings), rings[0].toReversed(), rings[rings.length - 1]];
  return facingOutward(faces.map(withoutRepeats).filter((face) => face.length >= 3));
}

export function box(width: number, height: number, length: number): Shape {
  return taperedBox([width, length], [width, length], height);
}

/** Its bottom and top are each `[width, length]`; `topShift` slides the top along `[x, z]`. */
export function taperedBox(bottom: Corner, top: Corner, height: number, topShift: Corner = [0, 0]): Shape {
  return loft([rectangle(bottom, -height / 2, [0, 0]), rectangle(top, height / 2, topShift)]);
}

/** A ramp: full height at the back (-z), falling to nothing at the front. */
export function wedge(width: number, height: number, length: number): Shape {
  return taperedBox([width, length], [width, 0], height, [0, -length / 2]);
}

/** A side view, as `[z, y]` corners in order, made `width` thick along x. It need not be convex. */
export function prism(outline: readonly Corner[], width: number): Shape {
  const [left, right] = [-width / 2, width / 2].map((x) => outline.map(([z, y]): Point => [x, y, z]));
  const caps = triangulate(outline).flatMap((triangle) => [
    triangle.map((corner) => left[corner]).reverse(),
    triangle.map((corner) => right[corner]),
  ]);
  return facingOutward([...skin([left, right]), ...caps]);
}

/** Upright: its axis is y. */
export function cylinder(radius: number, height: number, sides = 8, topRadius = radius): Shape {
  return loft([ring(radius, -height / 2, sides), ring(topRadius, height / 2, sides)]);
}

export function cone(radius: number, height: number, sides = 8): Shape {
  return cylinder(radius, height, sides, 0);
}

export function sphere(radius: number, sides = 6, bands = 4): Shape {
  const latitudes = Array.from({ length: bands + 1 }, (_, band) => (Math.PI * band) / bands);
  return loft(latitudes.map((angle) => ring(radius * Math.sin(angle), -radius * Math.cos(angle), sides)));
}

/** One face in the x-y plane, seen from -z. */
export function panel(width: number, height: number): Shape {
  return [rectangle([width, height], 0, [0, 0]).map(([x, , y]): Point => [x, y, 0])];
}

/** A level circle of points, with a flat side toward +z. `twist` turns it by that share of one side. */
export function ring(radius: number, y: number, sides: number, twist = 0): Point[] {
  return Array.from({ length: sides }, (_, side): Point => {
    const angle = (2 * Math.PI * (side + 0.5 + twist)) / sides;
    return [radius * Math.sin(angle), y, radius * Math.cos(angle)];
  });
}

/** Outward, and twice as long as the face's area. */
export function areaNormal(face: Face): Point {
  let [x, y, z] = [0, 0, 0];
  face.forEach((from, index) => {
    const to = face[(index + 1) % face.length];
    x += (from[1] - to[1]) * (from[2] + to[2]);
    y += (from[2] - to[2]) * (from[0] + to[0]);
    z += (from[0] - to[0]) * (from[1] + to[1]);
  });
  return [x, y, z];
}

/** Negative for a closed shape that is inside out. */
export function volumeOf(shape: Shape): number {
  return shape.reduce((sum, face) => {
    const [x, y, z] = areaNormal(face);
    return sum + (x * face[0][0] + y * face[0][1] + z * face[0][2]) / 6;
  }, 0);
}

function rectangle([width, length]: Corner, y: number, [x, z]: Corner): Point[] {
  return [
    [x - width / 2, y, z - length / 2],
    [x - width / 2, y, z + length / 2],
    [x + width / 2, y, z + length / 2],
    [x + width / 2, y, z - length / 2],
  ];
}

function skin(rings: readonly (readonly Point[])[]): Face[] {
  return rings.slice(1).flatMap((upper, level) =>
    rings[level].map((point, side, lower) => {
      const next = (side + 1) % lower.length;
      return [point, lower[next], upper[next], upper[side]];
    }),
  );
}

function withoutRepeats(face: Face): Face {
  return face.filter((point, index) => {
    const next = face[(index + 1) % face.length];
    return point.some((value, axis) => Math.abs(value - next[axis]) > 1e-9);
  });
}

function facingOutward(faces: Shape): Shape {
  return volumeOf(faces) < 0 ? faces.map((face) => face.toReversed()) : faces;
}

/** Clips ears. The triangles are indices into the outline, and run the same way round as it does. */
function triangulate(outline: readonly Corner[]): number[][] {
  const sense = Math.sign(areaNormal(outline.map(([x, y]) => [x, y, 0]))[2]);
  const turn = (from: number, via: number, to: number): number => {
    const [a, b, c] = [outline[from], outline[via], outline[to]];
    return sense * ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
  };
  const left = outline.map((_, index) => index);
  const around = (place: number): number[] => [0, 1, 2].map((step) => left[(place + step) % left.length]);
  const isEar = ([a, b, c]: number[]): boolean =>
    turn(a, b, c) >= 0 &&
    !left.some((p) => turn(a, b, p) > 0 && turn(b, c, p) > 0 && turn(c, a, p) >= 0 && p !== a && p !== c);

  const triangles: number[][] = [];
  while (left.length >= 3) {
    const ear = Math.max(
      0,
      left.findIndex((_, place) => isEar(around(place))),
    );
    triangles.push(around(ear));
    left.splice((ear + 1) % left.length, 1);
  }
  return triangles;
}
