/** Calls `take` with whatever is dropped anywhere on the page, which the browser would otherwise open. */
export function acceptDrops(take: (files: File[]) => void, signal?: AbortSignal): void {
  window.addEventListener('dragover', (event) => event.preventDefault(), { signal });
  const onDrop = (event: DragEvent): void => {
    event.preventDefault();
    if (event.dataTransfer?.files.length) take([...event.dataTransfer.files]);
  };
  window.addEventListener('drop', onDrop, { signal });
}
