export { czech as language } from 'cortado-ui/sites';
