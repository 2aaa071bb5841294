import { createRestAdapter } from 'cortado-ui/adapters/rest';
import type { Site } from 'cortado-ui/sites';

export const createAdapter = ({ id, language }: Site) =>
  createRestAdapter({ baseUrl: '/api', site: id, language: language.code });
