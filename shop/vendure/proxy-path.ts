export const PROXY_PATH = '/api/vendure';
