import { defineHelpPage } from '../../server/help-page.js';
import { texts } from './texts.js';

export const route = defineHelpPage('/size-finder', texts);
