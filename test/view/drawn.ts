/** The meshes that would be drawn, whose names match. */
export function drawn({ scene }, pattern = /./) {
  return scene.meshes.filter((mesh) => mesh.isVisible && pattern.test(mesh.name));
}

export function copiesOf(stage, pattern) {
  return drawn(stage, pattern).reduce((sum, mesh) => sum + mesh.thinInstanceCount, 0);
}

export function trianglesOf(stage) {
  return drawn(stage).reduce(
    (sum, mesh) => sum + (mesh.getTotalIndices() / 3) * (mesh.thinInstanceCount || 1),
    0,
  );
}

/** Where each copy stands, as `[x, y, z]`. */
export function placesOf(stage, pattern) {
  return drawn(stage, pattern).flatMap((mesh) => {
    const matrices = mesh.getVertexBuffer('world3').getData();
    return Array.from({ length: mesh.thinInstanceCount }, (_, i) => [
      ...matrices.slice(i * 16 + 12, i * 16 + 15),
    ]);
  });
}
