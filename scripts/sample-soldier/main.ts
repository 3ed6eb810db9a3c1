import path from 'node:path';
import { NodeIO } from '@gltf-transform/core';
import { createSampleSoldier } from './document.ts';

const file = path.join(import.meta.dirname, '../../assets/models/soldier.glb');
await new NodeIO().write(file, createSampleSoldier());
console.log(`Wrote ${file}`);
