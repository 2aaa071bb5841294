'use client';

import { createContext } from 'react';

export interface PanelGroup {
  openValues: readonly string[];
  setPanelOpen: (value: string, open: boolean) => void;
  /** Panels that share a name close each other without any script. */
  exclusiveName?: string;
}

export const PanelGroupContext = createContext<PanelGroup | null>(null);
