import { Constants } from '@babylonjs/core/Engines/constants.js';
import '@babylonjs/core/Engines/Extensions/engine.alpha.js';
import type { Effect } from '@babylonjs/core/Materials/effect.js';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { Stage } from '../stage.ts';
import {
  atmosphereCode,
  CASTER_FRAGMENT_SHADER,
  fragmentShader,
  glslFloat,
  vertexShader,
} from './shaders.ts';

/** GLSL types by name, as in `{ limb: 'float', joints: 'vec3[8]', skin: 'sampler2D' }`. */
type Declarations = Readonly<Record<string, string>>;

export interface SurfaceOptions {
  readonly attributes?: Declarations;
  /** Seen by both shaders. */
  readonly uniforms?: Declarations;
  readonly varyings?: Declarations;
  /** Sets the uniforms before each draw, in the shadow pass too. */
  readonly bind?: (effect: Effect) => void;
  /** GLSL functions and constants for `vertex`. */
  readonly vertexFunctions?: string;
  /** GLSL statements that may change `vec3 localPosition, localNormal`, `vec4 colour` and `mat4 model`. */
  readonly vertex?: string;
  readonly fragmentFunctions?: string;
  /**
   * GLSL statements that read `vec3 place` and may change `vec4 colour` (sRGB), `vec3 glow` (light given off),
   * `vec3 ambient, sunlight`, `float shadow` and `vec4 haze`.
   */
  readonly fragment?: string;
  /** Shows its colour as it is, through the haze. */
  readonly unlit?: boolean;
  /** Mixed with, or added to, what is behind, by `colour.a`. It writes no depth. */
  readonly blend?: 'alpha' | 'add';
  readonly twoSided?: boolean;
  /** Lies behind everything else, like the sky. */
  readonly backdrop?: boolean;
}

const COMMON_UNIFORMS = ['world', 'viewProjection', 'cameraPosition', 'shadowMatrix', 'shadowTexelMetres'];

function declare(qualifier: string, declarations: Declarations = {}): string {
  return Object.entries(declarations)
    .map(([name, type]) => `${qualifier} ${type.replace(/^([\w ]+)(.*)$/, `$1 ${name}$2`)};`)
    .join('\n');
}

function definesOf({ quality, shadows, isGuest }: Stage, options: SurfaceOptions): string[] {
  const switches = {
    SHADOWED: shadows.isOn && !options.unlit,
    UNLIT: options.unlit,
    ADDITIVE: options.blend === 'add',
    BACKDROP: options.backdrop,
    PLAIN_DEPTH: isGuest,
    RICH_PIXELS: quality.richPixels,
  };
  const set = Object.entries(switches).filter(([, isSet]) => isSet);
  return [...set.map(([name]) => name), `SHADOW_TEXELS ${glslFloat(quality.shadowTexels)}`];
}

/**
 * The one material of the game: sun, sky, shadows, haze and tone mapping over vertex and instance colours.
 * Everything on a stage must be drawn with one, because it is what writes the logarithmic depth.
 */
export class Surface extends ShaderMaterial {
  private caster: Surface | undefined;

  constructor(
    name: string,
    private readonly stage: Stage,
    private readonly settings: SurfaceOptions = {},
    isCaster = false,
  ) {
    const { attributes = {}, uniforms = {}, varyings, blend, bind } = settings;
    const shared = [
      atmosphereCode(stage.daylight),
      declare('uniform', uniforms),
      declare('varying', varyings),
    ];
    const forVertex = [...shared, declare('attribute', attributes), settings.vertexFunctions].join('\n');
    const forFragment = [...shared, settings.fragmentFunctions].join('\n');
    const samplers = Object.keys(uniforms).filter((uniform) => uniforms[uniform].includes('sampler'));
    super(
      name,
      stage.scene,
      {
        vertexSource: vertexShader(forVertex, settings.vertex ?? ''),
        fragmentSource: isCaster
          ? CASTER_FRAGMENT_SHADER
          : fragmentShader(forFragment, settings.fragment ?? ''),
      },
      {
        attributes: ['position', 'normal', ...Object.keys(attributes)],
        uniforms: [...COMMON_UNIFORMS, ...Object.keys(uniforms).filter((each) => !samplers.includes(each))],
        samplers: ['shadowMap', ...samplers],
        defines: [...definesOf(stage, settings), ...(isCaster ? ['CASTER'] : [])],
        needAlphaBlending: blend !== undefined,
        useClipPlane: false,
      },
    );
    if (blend === 'add') this.alphaMode = Constants.ALPHA_ADD;
    this.backFaceCulling = !settings.twoSided && !isCaster;
    // Otherwise the list of defines is rebuilt for every draw.
    this.checkReadyOnlyOnce = true;
    this.onBindObservable.add(() => {
      const effect = this.getEffect();
      stage.shadows.bind(effect, isCaster);
      bind?.(effect);
    });
    this.onDisposeObservable.add(() => this.caster?.dispose());
  }

  /** The same vertices, as the sun sees them. */
  get shadowCaster(): Surface {
    return (this.caster ??= new Surface(`${this.name} shadow`, this.stage, this.settings, true));
  }
}
