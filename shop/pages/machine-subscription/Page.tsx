export { Configurator as Page } from '../configurator/Configurator.js';
