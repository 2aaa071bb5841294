export { german as language } from 'cortado-ui/sites';
