import { createContext, useContext } from 'react';
import type { PageState } from './page-state.js';
import { shopPaths, type ShopPaths } from './paths.js';

export const PageContext = createContext<PageState | undefined>(undefined);

export function usePageState(): PageState {
  const state = useContext(PageContext);
  if (!state) throw new Error('A page of the shop must be rendered inside App.');

  return state;
}

export const usePaths = (): ShopPaths => shopPaths(usePageState().slug);
