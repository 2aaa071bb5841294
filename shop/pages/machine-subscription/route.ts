import { configuratorRoute } from '../configurator/configurator-route.js';

export const route = configuratorRoute('/machine-subscription', 'MACHINE');
