export { french as language } from 'cortado-ui/sites';
