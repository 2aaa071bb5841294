export { polish as language } from 'cortado-ui/sites';
