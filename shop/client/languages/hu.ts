export { hungarian as language } from 'cortado-ui/sites';
