// The Inspector's own typings lean on a package that is not published, so these state the little that is used.
import type { Scene } from '@babylonjs/core/scene.js';
import type { ComponentType } from 'react';

export { createElement } from 'react';

export interface Disposable {
  dispose(): void;
}

export interface SidePane {
  readonly key: string;
  readonly title: string;
  readonly icon: ComponentType;
  readonly content: ComponentType;
  readonly horizontalLocation: 'left' | 'right';
  readonly verticalLocation: 'top' | 'bottom';
  readonly order: number;
}

export interface Shell {
  addSidePane(pane: SidePane): Disposable;
  readonly sidePanes: readonly { readonly key: string; select(): void }[];
}

export interface Service {
  readonly friendlyName: string;
  readonly consumes: readonly [typeof ShellServiceIdentity];
  readonly factory: (shell: Shell) => Disposable;
}

export const ShellServiceIdentity: unique symbol;

export function ShowInspector(
  scene: Scene,
  options: {
    serviceDefinitions: readonly Service[];
    containerElement: HTMLElement;
    autoResizeEngine: boolean;
    leftPaneDefaultCollapsed: boolean;
    disableTeachingMoments: boolean;
  },
): { dispose(): Promise<void> };
