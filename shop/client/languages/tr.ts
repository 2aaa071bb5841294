export { turkish as language } from 'cortado-ui/sites';
