export const QUALITY_NAMES = ['low', 'medium', 'high'] as const;
export type QualityName = (typeof QUALITY_NAMES)[number];

/** How much is spent on the picture. Nothing here changes what hides a soldier. */
export interface Quality {
  readonly name: QualityName;
  /** For whoever creates the engine: it cannot be changed afterwards. */
  readonly antialias: boolean;
  /** Texels along a side of the sun's shadow map; 0 for none. */
  readonly shadowTexels: number;
  /** Metres across the shadowed ground, for a camera at eye height. */
  readonly shadowSpan: number;
  /** Scales the distances at which things give way to their simpler versions. */
  readonly detail: number;
  /** For the landscape of a small map. A view that would draw more gives up detail. */
  readonly landscapeTriangles: number;
  /** Whether pixels may be costly: ripples, fine grain, soft shadow edges. */
  readonly richPixels: boolean;
}

export const QUALITIES: Readonly<Record<QualityName, Quality>> = {
  low: {
    name: 'low',
    antialias: false,
    shadowTexels: 0,
    shadowSpan: 0,
    detail: 0.3,
    landscapeTriangles: 41_000,
    richPixels: false,
  },
  medium: {
    name: 'medium',
    antialias: true,
    shadowTexels: 2048,
    shadowSpan: 170,
    detail: 1,
    landscapeTriangles: 250_000,
    richPixels: true,
  },
  high: {
    name: 'high',
    antialias: true,
    shadowTexels: 4096,
    shadowSpan: 260,
    detail: 1.8,
    landscapeTriangles: 600_000,
    richPixels: true,
  },
};

export interface Device {
  /** WebGL's name for the graphics processor. */
  readonly renderer: string;
  readonly isHandheld: boolean;
}

const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|softpipe|software|basic render/i;
const STRONG_RENDERERS = /geforce (gtx|rtx)|rtx \w|radeon (rx|pro)|arc\(tm\) [ab]\d|apple m\d/i;

/** The quality to start with, when the player has chosen none. */
export function qualityFor({ renderer, isHandheld }: Device): QualityName {
  if (isHandheld || SOFTWARE_RENDERERS.test(renderer)) return 'low';
  return STRONG_RENDERERS.test(renderer) ? 'high' : 'medium';
}
