export { slovak as language } from 'cortado-ui/sites';
