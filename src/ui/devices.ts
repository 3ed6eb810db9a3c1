import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Devices } from '../input/devices.ts';

export const DevicesContext = createContext<Devices | undefined>(undefined);

export function useDevices(): Devices {
  return useContext(DevicesContext)!;
}
