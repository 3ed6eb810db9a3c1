// All that the game takes from the Inspector and from React. scripts/build/prebundle-loader.js bundles it ahead.
export { ShellServiceIdentity, ShowInspector } from '@babylonjs/inspector';
export { createElement } from 'react';
