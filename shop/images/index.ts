export { createImageRoutes, type ImageRouteOptions } from './image-routes.js';
