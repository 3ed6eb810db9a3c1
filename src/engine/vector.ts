/** A place on the ground, in metres from the map's centre. */
export interface Place {
  x: number;
  z: number;
}

/** A place or a direction in space; y is up. */
export interface Vector extends Place {
  y: number;
}

export function createPlace(): Place {
  return { x: 0, z: 0 };
}

export function createVector(): Vector {
  return { x: 0, y: 0, z: 0 };
}

export function setPlace(out: Place, x: number, z: number): Place {
  out.x = x;
  out.z = z;
  return out;
}

export function setVector(out: Vector, x: number, y: number, z: number): Vector {
  out.x = x;
  out.y = y;
  out.z = z;
  return out;
}
